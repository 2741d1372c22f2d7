import type { VNode } from "preact";
import { campaignFrom } from "../../../levels/worlds.ts";
import type { Replay } from "../../../model/matches/match.ts";
import { modeOf } from "../../../model/matches/modes/modes.ts";
import { continueGame, type ResumeStores } from "../../commands/resume.ts";
import { Dialog } from "../../components/dialog.tsx";
import { useRefreshed } from "../../components/hooks.ts";
import { campaign } from "../../modes/campaign.ts";
import { isWorthKeeping } from "../../state/game.ts";
import type { Needs } from "../../state/stores.ts";
import { readStoredGame } from "../../state/unfinished_games.ts";
import { WorldMap } from "./world_map.tsx";

/** The campaign's map, and the way back to an unfinished run. */
export function CampaignDialog(
  stores: ResumeStores & Needs<"navigation" | "progress" | "scores">,
): VNode {
  const { current, navigation, progress, unfinished: { list }, scores: { names } } = stores;
  const isLoading = [useRefreshed(progress.cleared), useRefreshed(list), useRefreshed(names)]
    .includes(false);
  const runs = runsToOffer(stores);
  const earlier = names.value?.find(({ mode, rules }) => mode === "campaign" && rules < 3);
  const footer = (
    <>
      <p class="lead">
        A world cleared earns a life. Only runs from level 1 are ranked.
        {runs.length > 0 && " Starting afresh keeps a run, in the menu."}
      </p>
      {earlier && (
        <button type="button" onClick={() => navigation.open("scores", earlier.id)}>
          The first campaign's top ten
        </button>
      )}
      {runs.map(({ level, isRanked, resume }, index) => (
        <button
          key={index}
          type="button"
          class={index === 0 ? "primary" : undefined}
          autofocus={index === 0}
          onClick={resume}
        >
          Continue your {!isRanked && "unranked "}run on {level}
        </button>
      )).reverse()}
    </>
  );
  return (
    <Dialog
      title="Campaign"
      footer={footer}
      class="wide"
      isLoading={isLoading}
      problem={progress.cleared.problem ?? list.problem}
      onClose={() => navigation.closeDialog()}
    >
      <WorldMap
        cleared={progress.cleared.value ?? 0}
        takesFocus={runs.length === 0}
        onPick={(index) => current.start(campaign, { levels: campaignFrom(index).levels })}
      />
    </Dialog>
  );
}

interface Run {
  readonly level: string;
  readonly score: number;
  readonly isRanked: boolean;
  resume(): void;
}

/** The ranked run with the most points, and then the latest run if that is another. */
function runsToOffer(stores: ResumeStores): Run[] {
  const { current, unfinished } = stores;
  const game = current.main.value;
  const { match } = game;
  const isRanked = ({ setup, assisted }: Pick<Replay, "setup" | "assisted">): boolean =>
    !assisted && modeOf(setup).table(setup) !== undefined;
  const runs = unfinished.otherThan(game).filter(({ mode }) => mode === "campaign").map((
    stored,
  ): Run => ({
    ...stored,
    isRanked: isRanked(readStoredGame(stored).replay),
    resume: () => continueGame(stores, stored),
  }));
  if (game.mode === campaign && isWorthKeeping(game)) {
    runs.unshift({
      level: match.level.name,
      score: match.score,
      isRanked: isRanked(match),
      resume: () => current.show(game),
    });
  }
  const best = runs.filter((run) => run.isRanked).sort((a, b) => b.score - a.score);
  return [...new Set([...best.slice(0, 1), ...runs.slice(0, 1)])];
}
