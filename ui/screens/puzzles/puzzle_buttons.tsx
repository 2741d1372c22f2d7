import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { formatLevel } from "../../../model/levels/text/writer.ts";
import { puzzleReplay } from "../../../model/replays/puzzle_moves.ts";
import { nextPuzzle, type PuzzleStores } from "../../commands/puzzle_commands.ts";
import { copying, linkTo } from "../../commands/share.ts";
import { CopyButton } from "../../components/copy_button.tsx";
import { Icon, type IconName } from "../../components/icon.tsx";
import { useHeld } from "../../components/use_held.ts";
import { travelled } from "../../play/puzzle_history.ts";
import type { PuzzleState } from "../../state/current_puzzle.ts";
import type { Needs } from "../../state/stores.ts";

const DOUBLE_CLICK_MS = 600;

/** What the buttons need. */
export type ButtonStores = PuzzleStores & Needs<"replay" | "notices">;

/** The buttons under a puzzle. Each keeps its place when it is solved, as it may be pressed again and again. */
export function PuzzleButtons(stores: ButtonStores & { state: PuzzleState }): VNode {
  const { puzzle, puzzles, replay, state: { level, game, history, change, isTrial } } = stores;
  const isWon = game.status === "won";
  const best = isTrial ? undefined : puzzles.standingOn(level).best;
  const toUndo = change.type === "hinted" && change.hint.type === "undo" ? change.hint.moves : 1;
  // Hint takes the place of Next, and must not take the second half of a double click on that.
  const nextAt = useRef(-Infinity);
  const next = (): void => {
    nextAt.current = performance.now();
    nextPuzzle(stores);
  };
  const hint = (): unknown => performance.now() - nextAt.current > DOUBLE_CLICK_MS && puzzle.hint();
  const link = (): Promise<string> => linkTo({ text: formatLevel(level), moves: game.tick });
  return (
    <div class="puzzle-buttons">
      <div class="actions">
        {game.snakes.length > 1 && (
          <Action
            icon="swap"
            shortcut="X"
            title="Move another snake. A tap on one chooses it too."
            isOff={game.snakes.filter(({ death }) => !death).length < 2}
            act={() => puzzle.switchTo()}
          >
            Switch
          </Action>
        )}
        <Action
          icon="undo"
          shortcut={toUndo > 1 ? undefined : "U"}
          isOff={!travelled(history, -1)}
          act={() => puzzle.travel(-toUndo)}
          repeat={toUndo > 1 ? undefined : () => puzzle.travel(-1, true)}
        >
          {toUndo > 1 ? `Undo ${toUndo}` : "Undo"}
        </Action>
        <Action
          icon="redo"
          shortcut="Y"
          isOff={!travelled(history, 1)}
          act={() => puzzle.travel(1)}
          repeat={() => puzzle.travel(1, true)}
        >
          Redo
        </Action>
        <Action icon="restart" shortcut="R" isOff={game.tick === 0} act={() => puzzle.restart()}>
          {isWon ? "Again" : "Restart"}
        </Action>
        {isWon
          ? (
            <button type="button" class="primary" onClick={next}>
              {isTrial ? "Edit" : "Next"} <kbd aria-hidden="true">Enter</kbd>
            </button>
          )
          : (
            <Action
              icon="hint"
              shortcut="H"
              title="A solution with a hint earns only one star."
              act={hint}
            >
              Hint
            </Action>
          )}
      </div>
      <div class="lesser">
        {isWon && best && (
          <button
            type="button"
            title="Your best solution"
            onClick={() => replay.watch(puzzleReplay(level, best.moves, best.isHinted))}
          >
            Watch
          </button>
        )}
        {isWon && <CopyButton {...copying(stores, "Copy link", link)} />}
      </div>
    </div>
  );
}

interface ActionProps {
  icon: IconName;
  shortcut?: string;
  title?: string;
  isOff?: boolean;
  act: () => void;
  /** What it does again and again while it is held. */
  repeat?: () => void;
  children: string;
}

/** A button under the board. It is never `disabled`, which would drop the focus of whoever has just pressed it. */
function Action(
  { icon, shortcut, title, isOff = false, act, repeat, children }: ActionProps,
): VNode {
  const handlers = useHeld(act, repeat);
  return (
    <button type="button" aria-disabled={isOff} title={title} {...handlers}>
      <Icon name={icon} /> {children} {shortcut && <kbd aria-hidden="true">{shortcut}</kbd>}
    </button>
  );
}
