import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { describeVariant } from "../../../model/rules/twists/variant.ts";
import { restart } from "../../commands/another_go.ts";
import { resultOf, type ResultStores } from "../../commands/result.ts";
import { useAbortableEffect } from "../../components/hooks.ts";
import { Icon } from "../../components/icon.tsx";
import { ResultActions, ResultSummary } from "../../components/result.tsx";
import { TwistList } from "../../components/twist_list.tsx";
import type { BoardView } from "../../draw/board_view.ts";
import { looksOf } from "../../draw/looks/looks.ts";
import { type Bindings, keyName } from "../../input/bindings.ts";
import { describeDailies } from "../../modes/daily.ts";
import type { Phase } from "../../play/session.ts";
import type { Needs } from "../../state/stores.ts";
import { placeCard } from "./card_placement.ts";
import { Place } from "./place.tsx";
import { SprintResult } from "./sprint_result.tsx";

/** What the card needs. */
export type CardStores = ResultStores & Needs<"settings" | "player" | "navigation">;

const CLASSES: Readonly<Partial<Record<Phase, string>>> = {
  ready: "hint",
  countdown: "count",
  between: "late",
  over: "late",
};

/** What lies over the board in each phase of a game, clear of what is on it. */
export function Card(props: CardStores & { view(): BoardView }): VNode | null {
  const state = props.current.state.value;
  const { phase, count } = state;
  const card = useRef<HTMLDivElement>(null);
  const end = props.scores.latestEnd.value;
  const hasEnded = end?.game === state.game;
  // The crash comes first.
  const isHidden = phase === "playing" || hasEnded && end.isJustNow;
  useAbortableEffect((signal) => {
    const element = card.current;
    const board = element?.parentElement;
    if (!element || !board) return;
    const place = (): void => {
      const size = { width: element.offsetWidth, height: element.offsetHeight };
      const [x, y] = placeCard(props.view(), board.getBoundingClientRect(), size);
      element.style.translate = `${x}px ${y}px`;
    };
    const resizing = new ResizeObserver(place);
    for (const box of [board, element]) resizing.observe(box);
    signal.addEventListener("abort", () => resizing.disconnect());
    place();
  }, [state, isHidden]);
  if (isHidden) return null;
  return (
    <div
      ref={card}
      key={phase === "countdown" ? count : phase}
      class={`card ${!hasEnded && CLASSES[phase] || ""}`}
    >
      {contentsOf(props)}
    </div>
  );
}

function contentsOf(stores: CardStores): ComponentChildren {
  const { current, settings, achievements } = stores;
  const { game, phase, count } = current.state.value;
  const { mode, match, session } = game;
  const { keys } = settings.current.value;
  if (phase === "countdown") return count;
  if (phase === "ready") {
    const goal = mode.goal?.(match);
    const advice = mode.advice?.(match);
    const options = describeVariant({ ...match.setup.variant, twists: [] });
    const dailies = match.setup.day === achievements.today.value &&
      achievements.dailies.value;
    const remark = options || dailies && describeDailies(dailies);
    return (
      <>
        {goal && <h2>{goal}</h2>}
        {advice && <small>{advice}</small>}
        <TwistList looks={looksOf(match.game)} />
        {remark && <small>{remark}</small>}
        <StartHint keys={keys} />
      </>
    );
  }
  if (phase === "paused") {
    return (
      <>
        <h2>Paused</h2>
        {match.setup.seats === 1 && game.owner && game.owner !== stores.player.name && (
          <small>
            This game is <bdi>{game.owner}</bdi>'s.
          </small>
        )}
        <div class="row">
          <button type="button" class="primary" onClick={() => session.start()}>
            Resume <kbd>{keyName(keys.pause)}</kbd>
          </button>
          <button
            type="button"
            title="Keep this game in the menu, and start another"
            onClick={() => current.playAgain()}
          >
            New game
          </button>
          <button
            type="button"
            title="End this game as it stands, and start again"
            onClick={() => restart(stores)}
          >
            Give up <kbd>R</kbd>
          </button>
        </div>
      </>
    );
  }
  const result = resultOf(stores, game);
  if (phase === "between") {
    return (
      <>
        {mode.isFeat?.(match)
          ? (
            <h2 class="new-best">
              <Icon name="crown" /> {result.headline}
            </h2>
          )
          : <h2>{result.headline}</h2>}
        <p>{result.detail}</p>
      </>
    );
  }
  return (
    <>
      <ResultSummary {...result} />
      {mode.name === "sprint" && <SprintResult {...stores} />}
      <Place {...stores} />
      <ResultActions {...result} />
    </>
  );
}

function StartHint({ keys }: { keys: Bindings }): VNode {
  return (
    <p>
      <span class="for-keys">
        {(["1W", "1N", "1S", "1E"] as const).map((way) => <kbd key={way}>{keyName(keys[way])}
        </kbd>)} to start
      </span>
      <span class="for-touch">Swipe to start</span>
    </p>
  );
}
