import type { VNode } from "preact";
import { count } from "../../../model/text.ts";
import { OPTION_NAMES } from "../../../model/twists/variant.ts";
import { Dialog } from "../../components/dialog.tsx";
import { chooseFile } from "../../components/files.ts";
import { useRefreshed } from "../../components/hooks.ts";
import { type Item, ItemList } from "../../components/item_list.tsx";
import { Icon } from "../../components/icon.tsx";
import type { StoredGame } from "../../protocol.ts";
import { type FileStores, openFile } from "../../commands/open_file.ts";
import { continueGame, type ResumeStores } from "../../commands/resume.ts";
import type { Needs } from "../../state/stores.ts";
import { activitiesOf, type ActivityStores } from "./activities.ts";

type MenuStores =
  & ActivityStores
  & FileStores
  & ResumeStores
  & Needs<"connection" | "navigation" | "announcer">;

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
      <button type="button" onClick={() => quit(stores)}>Quit</button>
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
      <ItemList title="Unfinished games" items={unfinishedItems(stores)} />
    </Dialog>
  );
}

/** The stored games, but for the one on the board. Of those with no points, each mode's latest will do. */
function unfinishedItems(stores: MenuStores): Item[] {
  const games = stores.unfinished.list.value ?? [], own = stores.current.main.value;
  const isOnBoard = (game: StoredGame): boolean =>
    game.mark === own.mark && game.level === own.match.level.name && game.score === own.match.score;
  const others = games.filter((game) => game.document && !isOnBoard(game));
  const matters = (game: StoredGame): boolean =>
    game.score > 0 || game.mode === "versus" ||
    game === others.find(({ mode }) => mode === game.mode);
  return others.filter(matters).map((game) => ({
    key: game.branch,
    name: `${isTwisted(game) ? "twists" : game.mode}: ${game.level}`,
    detail: game.mode === "versus" ? undefined : count(game.score, "point"),
    date: game.date,
    actions: [["Continue", () => continueGame(stores, game)]],
  }));
}

function isTwisted({ mode, document }: StoredGame): boolean {
  const { replay } = document as { replay?: object };
  return mode === "classic" && ["twists", ...OPTION_NAMES].some((key) => key in Object(replay));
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
