import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { DIRECTIONS } from "../../../model/base/geometry.ts";
import { count } from "../../../model/base/text.ts";
import { formatLevel } from "../../../model/levels/text/writer.ts";
import { puzzleReplay } from "../../../model/replays/puzzle_moves.ts";
import {
  leavePuzzle,
  nextPuzzle,
  obeyInPuzzle,
  type PuzzleStores,
} from "../../commands/puzzle_commands.ts";
import { copying, linkTo } from "../../commands/share.ts";
import { BoardCanvas } from "../../components/board_canvas.tsx";
import { CopyButton } from "../../components/copy_button.tsx";
import { Icon, IconButton, type IconName } from "../../components/icon.tsx";
import { Stat } from "../../components/stat.tsx";
import { focusBoard } from "../../input/focus.ts";
import { travelled } from "../../play/puzzle_history.ts";
import { describeChange, describeWin } from "../../services/puzzle_words.ts";
import type { PuzzleState } from "../../state/current_puzzle.ts";
import type { Needs } from "../../state/stores.ts";
import { Completed } from "./completed.tsx";
import { puzzleSource } from "./puzzle_source.ts";
import { Stars } from "./stars.tsx";

type ScreenStores = PuzzleStores & Needs<"frames" | "settings" | "replay" | "notices">;

/** The puzzle being played. */
export function PuzzleScreen(stores: ScreenStores): VNode {
  const state = stores.puzzle.state.value!;
  const { level: { name, width, height }, game, change } = state;
  const source = useMemo(() => puzzleSource(stores), []);
  const dialog = stores.navigation.dialog.value;
  // A dialog that closes gives the focus to the button that opened it, which would then take Enter.
  useEffect(() => void (dialog || focusBoard()), [dialog]);
  return (
    <div class="screen puzzle" data-status={game.status}>
      <Heading {...stores} state={state} />
      <div class="board">
        <BoardCanvas
          source={source}
          frames={stores.frames}
          label={`The puzzle: ${name}, ${width} by ${height}. Arrows move, Shift with arrows explores, and Space describes it.`}
          world={stores.puzzles.worldOf(state.level)}
          wantsFocus
          onSwipe={(intent) => obeyInPuzzle(stores, intent)}
        />
        {change.type === "moved" && change.completed && (
          <Completed puzzles={stores.puzzles} chapter={change.completed} />
        )}
      </div>
      <p class="remark">
        {remarkOn(state)}
      </p>
      <Buttons {...stores} state={state} />
    </div>
  );
}

function Heading(stores: ScreenStores & { state: PuzzleState }): VNode {
  const { puzzles, navigation, settings, state: { level, par, game, isTrial } } = stores;
  const { muted } = settings.current.value;
  const chapter = puzzles.chapterOf(level);
  const number = chapter && chapter.puzzles.findIndex((one) => one.level === level) + 1;
  return (
    <div class="strip">
      <IconButton
        icon="back"
        label={isTrial ? "Back to the editor" : "Back to the game"}
        onClick={() => leavePuzzle(stores)}
      />
      <button
        type="button"
        class="title"
        aria-haspopup="dialog"
        onClick={() => navigation.open("puzzles")}
      >
        <span>
          <small>{isTrial ? "Trying" : chapter ? `${chapter.title} ${number}` : "Puzzle"}</small>
          <span class="name">{level.name}</span>
        </span>
        <Icon name="down" />
      </button>
      <div class="stats">
        <Stat icon="length" label="Length" value={game.snakes[0].length} />
        <Stat icon="steps" label="Moves" value={game.tick} />
        {par !== undefined && <span class="par">Par {par}</span>}
        {!isTrial && <Stars earned={puzzles.standingOn(level).stars} />}
      </div>
      <IconButton
        icon={muted ? "muted" : "sound"}
        label={muted ? "Unmute" : "Mute"}
        onClick={() => settings.toggleMuted()}
      />
      <IconButton icon="menu" label="Menu" onClick={() => navigation.open("menu")} />
    </div>
  );
}

function Buttons(stores: ScreenStores & { state: PuzzleState }): VNode {
  const { puzzle, puzzles, replay, state: { level, game, history, change, isTrial } } = stores;
  const isWon = game.status === "won";
  const best = isTrial ? undefined : puzzles.standingOn(level).best;
  const toUndo = change.type === "hinted" && change.hint.type === "undo" ? change.hint.moves : 1;
  return (
    <div class="row actions">
      <Action
        icon="undo"
        shortcut={toUndo > 1 ? undefined : "U"}
        isOff={!travelled(history, -1)}
        act={() => puzzle.travel(-toUndo)}
      >
        {toUndo > 1 ? `Undo ${toUndo}` : "Undo"}
      </Action>
      {!isWon && (
        <Action
          icon="redo"
          shortcut="Y"
          isOff={!travelled(history, 1)}
          act={() => puzzle.travel(1)}
        >
          Redo
        </Action>
      )}
      <Action icon="restart" shortcut="R" isOff={game.tick === 0} act={() => puzzle.restart()}>
        {isWon ? "Again" : "Restart"}
      </Action>
      {!isWon && (
        <Action
          icon="hint"
          shortcut="H"
          title="A solution with a hint earns only one star."
          act={() => puzzle.hint()}
        >
          Hint
        </Action>
      )}
      {isWon && best && (
        <Action
          icon="play"
          title="Your best solution"
          act={() => replay.watch(puzzleReplay(level, best.moves, best.isHinted))}
        >
          Watch
        </Action>
      )}
      {isWon && (
        <CopyButton
          icon="too"
          {...copying(
            stores,
            "Copy link",
            () => linkTo({ text: formatLevel(level), moves: game.tick }),
          )}
        />
      )}
      {isWon && (
        <button type="button" class="primary" onClick={() => nextPuzzle(stores)}>
          {isTrial ? "Edit" : "Next"} <kbd aria-hidden="true">Enter</kbd>
        </button>
      )}
    </div>
  );
}

interface ActionProps {
  icon: IconName;
  shortcut?: string;
  title?: string;
  isOff?: boolean;
  act: () => void;
  children: string;
}

/** A button under the board. It is never `disabled`, which would drop the focus of whoever has just pressed it. */
function Action({ icon, shortcut, title, isOff = false, act, children }: ActionProps): VNode {
  return (
    <button type="button" aria-disabled={isOff} title={title} onClick={act}>
      <Icon name={icon} /> {children} {shortcut && <kbd aria-hidden="true">{shortcut}</kbd>}
    </button>
  );
}

function remarkOn(state: PuzzleState): string | undefined {
  const { game, change, line, toBeat } = state;
  if (game.status === "won") return describeWin(state);
  if (["hinted", "thinking", "failed", "looked"].includes(change.type)) {
    return describeChange(state);
  }
  const canMove = DIRECTIONS.some((way) => {
    const trial = game.clone();
    trial.turn(way);
    trial.step();
    return trial.tick > game.tick;
  });
  if (!canMove) return "No move is left. Undo, and try another way.";
  if (!toBeat) return line;
  const challenge = toBeat === state.par ? "Can you match that?" : "Can you do it in fewer?";
  return `Its sender took ${count(toBeat, "move")}. ${challenge}`;
}
