import type { VNode } from "preact";
import { campaignFrom } from "../../../levels/worlds.ts";
import { Dialog } from "../../components/dialog.tsx";
import { useRefreshed } from "../../components/hooks.ts";
import { campaign } from "../../modes/campaign.ts";
import { continueGame, type ResumeStores } from "../../commands/resume.ts";
import { isWorthKeeping } from "../../state/game.ts";
import type { Needs } from "../../state/stores.ts";
import { WorldMap } from "./world_map.tsx";

/** The campaign's map, and the way back to an unfinished run. */
export function CampaignDialog(
  stores: ResumeStores & Needs<"navigation" | "progress" | "scores">,
): VNode {
  const { current, navigation, progress, unfinished: { list }, scores: { names } } = stores;
  const isLoading = [useRefreshed(progress.cleared), useRefreshed(list), useRefreshed(names)]
    .includes(false);
  const game = current.main.value, isOnBoard = game.mode === campaign && isWorthKeeping(game);
  const stored = list.value?.find(({ mode, document }) => mode === "campaign" && document);
  const runLevel = isOnBoard ? game.match.level.name : stored?.level;
  const earlier = names.value?.find(({ mode, rules }) => mode === "campaign" && rules < 3);
  const footer = (
    <>
      <p class="lead">
        A world cleared earns a life. Only runs from level 1 are ranked.
        {runLevel !== undefined && " Starting afresh keeps this run, in the menu."}
      </p>
      {earlier && (
        <button type="button" onClick={() => navigation.open("scores", earlier.id)}>
          The first campaign's top ten
        </button>
      )}
      {runLevel !== undefined && (
        <button
          type="button"
          class="primary"
          autofocus
          onClick={() => isOnBoard ? current.show(game) : continueGame(stores, stored!)}
        >
          Continue your run on {runLevel}
        </button>
      )}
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
        takesFocus={runLevel === undefined}
        onPick={(index) => current.start(campaign, { levels: campaignFrom(index).levels })}
      />
    </Dialog>
  );
}
