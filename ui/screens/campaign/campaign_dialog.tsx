import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { builtInLevels } from "../../../levels/catalog.ts";
import { quotaOf } from "../../../model/modes/campaign.ts";
import { count } from "../../../model/text.ts";
import { Dialog } from "../../components/dialog.tsx";
import { useRefreshed } from "../../components/hooks.ts";
import { LevelGrid } from "../../components/level_grid.tsx";
import { campaign } from "../../modes/campaign.ts";
import { Fetched } from "../../state/fetched.ts";
import { type Game, isWorthKeeping } from "../../state/game.ts";
import type { Needs } from "../../state/stores.ts";

type CampaignStores = Needs<"current" | "navigation" | "progress" | "unfinished">;

/** The campaign's levels, and the way back to an unfinished run. */
export function CampaignDialog(stores: CampaignStores): VNode {
  const { current, navigation, progress } = stores;
  const levels = useMemo(builtInLevels, []);
  const fetchedRun = useMemo(() => new Fetched(() => loadRun(stores)), []);
  useRefreshed(progress.cleared);
  useRefreshed(fetchedRun);
  const cleared = progress.cleared.value.value ?? 0, run = fetchedRun.value.value;
  const footer = run && (
    <button type="button" class="primary" onClick={() => current.show(run)}>
      Continue your run on {campaign.label(run.match).toLowerCase()}
    </button>
  );
  return (
    <Dialog
      title="Campaign"
      footer={footer}
      isWide
      isLoading={progress.cleared.isLoading || fetchedRun.isLoading}
      problem={progress.cleared.problem.value ?? fetchedRun.problem.value}
      onClose={() => navigation.closeDialog()}
    >
      <p class="lead">
        Eat a level's apples to go on. Start from any level that you have reached; runs from level 1
        enter the high scores.{run && " Playing a level afresh gives up your unfinished run."}
      </p>
      <LevelGrid
        levels={levels}
        current={levels[Math.min(cleared, levels.length - 1)].name}
        unlocked={cleared + 1}
        caption={(level, index) =>
          `${index + 1} · ${index > cleared ? "locked" : count(quotaOf(level), "apple")}`}
        onPick={(_, index) => {
          current.start(campaign, { levels: levels.slice(index) });
          if (run) current.offer(run);
        }}
      />
    </Dialog>
  );
}

async function loadRun({ current, unfinished }: CampaignStores): Promise<Game | null> {
  const game = current.game.peek();
  if (game.mode === campaign && isWorthKeeping(game)) return game;
  const stored = await unfinished.load("run");
  return stored && current.create(campaign, stored.match, stored.players);
}
