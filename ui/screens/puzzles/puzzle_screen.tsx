import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { count } from "../../../model/base/text.ts";
import { seatOn } from "../../../model/rules/puzzle/snakes.ts";
import { leavePuzzle, obeyInPuzzle } from "../../commands/puzzle_commands.ts";
import { BoardCanvas } from "../../components/board_canvas.tsx";
import { IconButton } from "../../components/icon.tsx";
import { MuteButton } from "../../components/mute_button.tsx";
import { Stat } from "../../components/stat.tsx";
import { TitleButton } from "../../components/title_button.tsx";
import { focusBoard } from "../../input/focus.ts";
import { isStuck, NO_MOVE_LEFT } from "../../play/refusal.ts";
import { describeChange, describeWin } from "../../services/puzzle_words.ts";
import type { PuzzleState } from "../../state/current_puzzle.ts";
import type { Needs } from "../../state/stores.ts";
import { Completed } from "./completed.tsx";
import { type ButtonStores, PuzzleButtons } from "./puzzle_buttons.tsx";
import { puzzleSource } from "./puzzle_source.ts";
import { Stars } from "./stars.tsx";

type ScreenStores = ButtonStores & Needs<"frames" | "settings">;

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
          label={`The puzzle: ${name}, ${width} by ${height}. Arrows move, ${
            game.snakes.length > 1 ? "X changes snakes, " : ""
          }Shift with arrows explores, and Space describes it.`}
          world={stores.puzzles.worldOf(state.level)}
          wantsFocus
          onSwipe={(intent) => obeyInPuzzle(stores, intent)}
          onTap={(cell) =>
            stores.puzzle.switchTo(seatOn(stores.puzzle.state.peek()!.game.snakes, cell))}
        />
        {change.type === "moved" && change.completed && (
          <Completed puzzles={stores.puzzles} chapter={change.completed} />
        )}
      </div>
      <p class="remark">
        {remarkOn(state, stores.puzzle.stars)}
      </p>
      <PuzzleButtons {...stores} state={state} />
    </div>
  );
}

function Heading(stores: ScreenStores & { state: PuzzleState }): VNode {
  const { puzzles, navigation, settings, state: { level, par, game, seat, isTrial } } = stores;
  const { muted } = settings.current.value;
  const chapter = puzzles.chapterOf(level);
  const number = chapter && chapter.puzzles.findIndex((one) => one.level === level) + 1;
  const place = chapter ? `${chapter.title} ${number}` : "Puzzle";
  return (
    <div class="strip">
      <IconButton
        icon="back"
        label={isTrial ? "Back to the editor" : "Back to the game"}
        onClick={() => leavePuzzle(stores)}
      />
      <TitleButton
        kind={isTrial ? "Trying" : place}
        name={level.name}
        onClick={() => navigation.open("puzzles")}
      />
      <div class="stats">
        <Stat icon="length" label="Length" value={game.snakes[seat].length} />
        <Stat icon="steps" label="Moves" value={game.tick} />
        {par !== undefined && <span class="par">Par {par}</span>}
        {!isTrial && <Stars earned={puzzles.standingOn(level).stars} />}
      </div>
      <MuteButton muted={muted} onClick={() => settings.toggleMuted()} />
      <IconButton icon="menu" label="Menu" onClick={() => navigation.open("menu")} />
    </div>
  );
}

function remarkOn(state: PuzzleState, stars: number): string | undefined {
  const { game, change, line, toBeat } = state;
  if (game.status === "won") return describeWin(state, stars);
  if (["hinted", "thinking", "failed", "looked"].includes(change.type)) {
    return describeChange(state, stars);
  }
  const cause = change.type === "refused" ? change.obstacle.words : "";
  if (isStuck(game)) return `${cause} ${NO_MOVE_LEFT}`;
  if (cause) return cause;
  if (!toBeat) return line;
  const challenge = toBeat === state.par ? "Can you match that?" : "Can you do it in fewer?";
  return `Its sender took ${count(toBeat, "move")}. ${challenge}`;
}
