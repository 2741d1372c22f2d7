import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { builtInLevels } from "../../../levels/catalog.ts";
import { quotaOf } from "../../../model/modes/campaign.ts";
import { count } from "../../../model/text.ts";
import { Dialog } from "../../components/dialog.tsx";
import { useRefreshed } from "../../components/hooks.ts";
import { LevelGrid } from "../../components/level_grid.tsx";
import { campaign } from "../../modes/campaign.ts";
import { continueGame, type ResumeStores } from "../../services/resume.ts";
import { isWorthKeeping } from "../../state/game.ts";
import type { Needs } from "../../state/stores.ts";

/** The campaign's levels, and the way back to an unfinished run. */
export function CampaignDialog(stores: ResumeStores & Needs<"navigation" | "progress">): VNode {
  const { current, navigation, progress, unfinished: { list } } = stores;
  const levels = useMemo(builtInLevels, []), cleared = progress.cleared.value.value ?? 0;
  const isLoading = [useRefreshed(progress.cleared), useRefreshed(list)].includes(false);
  const game = current.main.value, isOnBoard = game.mode === campaign && isWorthKeeping(game);
  const stored = list.value.value?.find(({ mode, document }) => mode === "campaign" && document);
  const runLevel = isOnBoard ? game.match.level.name : stored?.level;
  const footer = runLevel !== undefined && (
    <>
      <p class="lead">Starting afresh keeps this run, in the menu.</p>
      <button
        type="button"
        class="primary"
        autofocus
        onClick={() => isOnBoard ? current.show(game) : continueGame(stores, stored!)}
      >
        Continue your run on level {levels.findIndex(({ name }) => name === runLevel) + 1}
      </button>
    </>
  );
  return (
    <Dialog
      title="Campaign"
      footer={footer}
      isWide
      isLoading={isLoading}
      problem={progress.cleared.problem.value ?? list.problem.value}
      onClose={() => navigation.closeDialog()}
    >
      <p class="lead">
        Eat a level's apples to go on. Start from any level that you have reached; runs from level 1
        enter the high scores.
      </p>
      <LevelGrid
        levels={levels}
        current={footer ? undefined : levels[Math.min(cleared, levels.length - 1)]}
        unlocked={cleared + 1}
        caption={(level, index) =>
          `${index + 1} · ${index > cleared ? "locked" : count(quotaOf(level), "apple")}`}
        onPick={(_, index) => current.start(campaign, { levels: levels.slice(index) })}
      />
    </Dialog>
  );
}
