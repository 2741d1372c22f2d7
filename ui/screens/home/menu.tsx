import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { count } from "../../../model/base/text.ts";
import { describeVariant, type Variant } from "../../../model/rules/twists/variant.ts";
import type { StoredGame } from "../../../server/stores/games.ts";
import { type FileStores, openFile } from "../../commands/open_file.ts";
import { continueGame, type ResumeStores } from "../../commands/resume.ts";
import { Dialog } from "../../components/dialog.tsx";
import { chooseFile } from "../../components/files.ts";
import { useRefreshed } from "../../components/hooks.ts";
import { Icon } from "../../components/icon.tsx";
import { type Item, ItemList } from "../../components/item_list.tsx";
import type { Needs } from "../../state/stores.ts";
import { readStoredGame } from "../../state/unfinished_games.ts";
import { activitiesOf, type ActivityStores } from "./activities.ts";
import { ProgressCard } from "./progress_card.tsx";
import { Sharing } from "./sharing.tsx";
import type { SummaryStores } from "./summary.ts";

type MenuStores =
  & ActivityStores
  & FileStores
  & SummaryStores
  & ResumeStores
  & Needs<"boot" | "connection" | "navigation" | "announcer" | "puzzles">;

/** The modes, the editor, and the commands that belong to no screen. */
export function Menu(stores: MenuStores): VNode {
  const { navigation } = stores;
  useRefreshed(stores.unfinished.list);
  const footer = (
    <>
      <button type="button" onClick={() => navigation.open("settings")}>Settings</button>
      <button type="button" onClick={() => chooseFile((file) => openFile(stores, file))}>
        Open file
      </button>
      {stores.boot.opening?.feedback && (
        <button
          type="button"
          onClick={() => navigation.go("feedback")}
        >
          Your mark
        </button>
      )}
      {stores.boot.canQuit && <button type="button" onClick={() => quit(stores)}>Quit</button>}
    </>
  );
  return (
    <Dialog
      title="Snake"
      footer={footer}
      problem={stores.unfinished.list.problem}
      onClose={() => navigation.closeDialog()}
    >
      <div class="activities">
        {activitiesOf(stores).map(([label, blurb, icon, open], index) => (
          <button key={label} type="button" autofocus={index === 0} onClick={open}>
            <Icon name={icon} />
            <b>{label}</b>
            <small>{blurb}</small>
          </button>
        ))}
      </div>
      <ProgressCard {...stores} />
      <Sharing {...stores} />
      <ItemList title="Unfinished games" items={useUnfinishedItems(stores)} />
    </Dialog>
  );
}

/** The stored games, but for the one on the board. Of those with no points, each mode's latest will do. */
function useUnfinishedItems(stores: MenuStores): Item[] {
  const { unfinished, current } = stores;
  const others = unfinished.otherThan(current.main.value);
  /** Games that were discarded here stay listed until the menu closes, so that it can be undone. */
  const discarded = useSignal<ReadonlyMap<StoredGame, () => void>>(new Map());
  const actionsOn = (game: StoredGame): Item["actions"] => {
    const rest = new Map(discarded.value);
    const undo = rest.get(game);
    rest.delete(game);
    if (undo) return [["Undo", () => (undo(), discarded.value = rest)]];
    return [
      ["Continue", () => continueGame(stores, game)],
      ["Discard", () => {
        discarded.value = rest.set(game, unfinished.discard(game));
        stores.notices.dismiss("unfinished");
      }],
    ];
  };
  const matters = (game: StoredGame): boolean =>
    game.score > 0 || game.mode === "versus" ||
    game === others.find(({ mode }) => mode === game.mode);
  return [...others.filter(matters), ...discarded.value.keys()].sort((a, b) =>
    b.date.localeCompare(a.date)
  ).map((game) => ({
    key: game.branch,
    name: labelOf(game),
    detail: discarded.value.has(game) ? "Discarded" : detailOf(game),
    date: game.date,
    actions: actionsOn(game),
  }));
}

function detailOf(game: StoredGame): string | undefined {
  if (game.mode !== "sprint") {
    return game.mode === "versus" ? undefined : count(game.score, "point");
  }
  const { quota } = readStoredGame(game).replay.setup.levels[0];
  return quota ? `to ${quota} apples` : "to a full board";
}

function labelOf(game: StoredGame): string {
  const { replay } = game.document as { replay?: Variant };
  const rules = describeVariant({ ...replay });
  const mode = rules && game.mode === "classic" ? "twists" : game.mode;
  return `${mode}: ${game.level}${rules && ` · ${rules}`}`;
}

async function quit(
  { connection: { api, outbox }, navigation, announcer }: MenuStores,
): Promise<void> {
  await outbox.flush();
  // No answer means that it has stopped already.
  await api.call("POST /api/quit").catch(() => {});
  navigation.go("stopped");
  announcer.say("Snake has stopped. You can close this tab.");
}
