import type { VNode } from "preact";
import { formatLevel } from "../../../model/levels/text/writer.ts";
import { countMoves } from "../../../model/rules/puzzle/moves.ts";
import { copying, linkTo, savePage, type ShareStores } from "../../commands/share.ts";
import { CopyButton } from "../../components/copy_button.tsx";
import type { Needs } from "../../state/stores.ts";

/** The ways to hand on the level or the puzzle that is showing, and the game itself. */
export function Sharing(stores: ShareStores & Needs<"current" | "puzzle" | "puzzles">): VNode {
  const { navigation, current, puzzle, puzzles } = stores;
  const isPuzzle = navigation.screen.value === "puzzle";
  const { level } = isPuzzle ? puzzle.state.value! : current.game.value.match;
  const best = isPuzzle ? puzzles.standingOn(level).best : undefined;
  const moves = best && countMoves(best.moves);
  const linked = { text: formatLevel(level), moves };
  return (
    <>
      <h3>
        Share this {isPuzzle ? "puzzle" : "level"}
      </h3>
      <div class="sharing">
        <CopyButton {...copying(stores, "Copy link", () => linkTo(linked))} />
        <button type="button" onClick={() => savePage(stores, `snake-${level.name}`, linked)}>
          Save as a page
        </button>
        <button type="button" onClick={() => savePage(stores, "snake")}>
          Save the game as a page
        </button>
      </div>
    </>
  );
}
