import type { VNode } from "preact";
import { type Goals, medalFor } from "../../levels/medals.ts";
import { CopyButton, type CopyButtonProps } from "./copy_button.tsx";
import { Icon } from "./icon.tsx";
import { describeMedal, MedalIcon } from "./medal.tsx";

/** How a game ended. A button is shown for each action that is given. */
export interface ResultProps {
  readonly headline: string;
  readonly detail: string;
  readonly isNewBest: boolean;
  readonly apples: number;
  readonly goals: Goals | undefined;
  readonly remark: string | undefined;
  readonly share: CopyButtonProps | undefined;
  onPlayAgain(): void;
  readonly onTryAgain: (() => void) | undefined;
  readonly onRaceBest: (() => void) | undefined;
  readonly onWatch: (() => void) | undefined;
  onSavePicture(): void;
}

/** What happened, and what it earned. */
export function ResultSummary(props: ResultProps): VNode {
  const { headline, detail, isNewBest, apples, goals, remark } = props;
  const won = medalFor(goals, apples);
  return (
    <div class="result">
      {isNewBest && (
        <p class="new-best">
          <Icon name="crown" /> New best!
        </p>
      )}
      <h2>{headline}</h2>
      <p>{detail}</p>
      {goals && (
        <div class="row">
          <MedalIcon medal={won ?? "bronze"} isWon={won !== undefined} />
          <b>{describeMedal(goals, apples)}</b>
        </div>
      )}
      {remark && <small>{remark}</small>}
    </div>
  );
}

/** What can be done next. */
export function ResultActions(props: ResultProps): VNode {
  const { share, onPlayAgain, onTryAgain, onRaceBest, onWatch, onSavePicture } = props;
  return (
    <div class="next">
      <div class="row">
        <button type="button" class="primary" onClick={onPlayAgain}>
          Play again <kbd>Enter</kbd>
        </button>
      </div>
      <div class="lesser">
        {onTryAgain && (
          <button
            type="button"
            title="Try again from before the crash. Not ranked."
            onClick={onTryAgain}
          >
            Back 3 seconds <kbd>U</kbd>
          </button>
        )}
        {onRaceBest && (
          <button type="button" onClick={onRaceBest}>
            Race the best <kbd>B</kbd>
          </button>
        )}
        {onWatch && <button type="button" onClick={onWatch}>Watch replay</button>}
        <button type="button" onClick={onSavePicture}>Save picture</button>
        {share && <CopyButton {...share} />}
      </div>
    </div>
  );
}
