import type { Level } from "../../model/levels/level.ts";
import type { Intent } from "../input/intent.ts";
import type { Needs } from "../state/stores.ts";

/** What playing a puzzle needs. */
export type PuzzleStores = Needs<"puzzle" | "puzzles" | "navigation">;

/** Does what an intent means in a puzzle. */
export function obeyInPuzzle(stores: PuzzleStores, intent: Intent): void {
  const { puzzle } = stores;
  if (intent.type === "steer" && intent.player < 2) puzzle.move(intent.direction);
  else if (intent.type === "look") puzzle.look(intent.direction);
  else if (intent.type === "undo") puzzle.travel(-1, intent.isHeld);
  else if (intent.type === "redo") puzzle.travel(1, intent.isHeld);
  else if (intent.type === "switch") puzzle.switchTo(intent.seat);
  else if (intent.type === "reset") puzzle.restart();
  else if (intent.type === "hint") puzzle.hint();
  else if (intent.type === "back") leavePuzzle(stores);
  else if (intent.type === "confirm" && puzzle.state.peek()!.game.status === "won") {
    nextPuzzle(stores);
  }
}

/** Goes back to the editor from its trial, and otherwise to the home screen. */
export function leavePuzzle({ puzzle, navigation }: PuzzleStores): void {
  navigation.go(puzzle.state.peek()!.isTrial ? "editor" : "game");
}

/** Goes on to the next open puzzle, or if there is none, to the list. */
export function nextPuzzle(stores: PuzzleStores): void {
  const { puzzle, puzzles, navigation } = stores;
  const { level, isTrial } = puzzle.state.peek()!;
  const { builtIn } = puzzles;
  const isOptional = (one: Level): boolean => !!puzzles.chapterOf(one)?.isOptional;
  const open = puzzles.open.filter((one) => isOptional(one.level) === isOptional(level));
  const place = builtIn.findIndex((one) => one.level === level);
  const next = open.find((one) => builtIn.indexOf(one) > place) ?? open[0];
  if (isTrial) leavePuzzle(stores);
  else if (next && place >= 0) puzzle.open(next.level);
  else navigation.open("puzzles");
}
