// The pieces of a puzzle, as a level's text gives them. Without an exit they mean nothing.

import { Board } from "../../game/board.ts";
import {
  canShareCell,
  isFlat,
  PUZZLE_PIECE_NAMES,
  type PuzzlePiece,
  type PuzzlePieceName,
} from "../../rules/puzzle/pieces.ts";
import { LENGTHS, MAX_SNAKES } from "../../rules/puzzle/snakes.ts";
import type { Start } from "../../rules/rule_set.ts";
import type { Level } from "../level.ts";
import { pairsOn } from "./extras.ts";
import {
  type Line,
  quoted,
  type Refuse,
  splitLines,
  stopAtFirst,
  type Warn,
  wholeNumber,
} from "./lines.ts";
import { findSizeLine } from "./size_line.ts";

/** The most pieces in a puzzle. */
export const MAX_PUZZLE_PIECES = 500;

/** The keys that only a puzzle has: its pieces, and its snakes' lengths. */
export const PUZZLE_KEYS: readonly PuzzleKey[] = [...PUZZLE_PIECE_NAMES, "lengths"];

/** One of those. */
export type PuzzleKey = PuzzlePieceName | "lengths";

/** A piece, or the lengths, as typed or drawn. */
export interface WrittenPiece {
  /** Its line. */
  readonly line: Line;
  /** What it is. */
  readonly key: PuzzleKey;
  /** Its cell, as in "3,4", or the lengths, if it was typed properly. */
  readonly value: string;
}

/** Whether a key in lower case is one that only a puzzle has. */
export function isPuzzleKey(key: string): key is PuzzleKey {
  return PUZZLE_KEYS.includes(key as PuzzleKey);
}

/** A level with the pieces that were written for it, if one of them is an exit. */
export function withPieces(
  level: Level,
  written: readonly WrittenPiece[],
  warn: Warn = () => {},
  refuse: Refuse = stopAtFirst,
): Level {
  // These words were once free for notes, such as exit=left.
  const isCell = ({ value }: WrittenPiece): boolean => /\d.*,|,.*\d/.test(value);
  if (!written.some((one) => one.key === "exit" && isCell(one))) {
    const meant = written.find(({ key }) => key === "exit") ?? written.find(isCell);
    if (meant) {
      warn(
        meant.line.warning(`${meant.key} was skipped. A puzzle needs an exit=x,y, as in exit=3,4.`),
      );
    }
    return level;
  }
  const board = new Board(level);
  const puzzle: PuzzlePiece[] = [];
  for (const { line, key: name, value } of written) {
    if (name === "lengths") continue;
    if (puzzle.length === MAX_PUZZLE_PIECES) {
      throw line.refusal(`one piece too many. Expected at most ${MAX_PUZZLE_PIECES}.`);
    }
    const numbers = value.split(",").map(wholeNumber);
    const piece = { name, at: [numbers[0]!, numbers[1]!] } as const;
    const expected = numbers.length !== 2 || numbers.includes(undefined)
      ? `x,y, as in ${name}=3,4`
      : unmetNeed(piece, puzzle, level, board);
    if (expected) refuse(line.refusal(`${name} cannot be ${quoted(value)}. Expected ${expected}.`));
    else puzzle.push(piece);
  }
  const standing = puzzle.filter(({ name }) => !isFlat(name)).length;
  if (!hasMoreOpenCells(board, standing)) {
    throw written[0].line.refusal(
      "the pieces leave no free cell. Expected at least one, for the snake.",
    );
  }
  const lengths = written.findLast(({ key }) => key === "lengths");
  return {
    ...level,
    puzzle,
    starts: lengths ? withLengths(level.starts, lengths, warn) : level.starts,
  };
}

/** A saved level may have the word as a note, so a value that makes no sense is not refused. */
function withLengths(
  starts: readonly Start[],
  { line, value }: WrittenPiece,
  warn: Warn,
): readonly Start[] {
  const lengths = value.split(",").map(wholeNumber);
  const [least, most] = LENGTHS;
  const expected = lengths.some((length = 0) => length < least || length > most)
    ? `one from ${least} to ${most} for each snake, as in lengths=3,2`
    : lengths.length > Math.min(MAX_SNAKES, starts.length) &&
      `at most ${MAX_SNAKES} snakes, and a start for each`;
  if (!expected) {
    return starts.map((start, at) =>
      at < lengths.length ? { ...start, length: lengths[at] } : start
    );
  }
  warn(line.warning(`lengths cannot be ${quoted(value)}, and was skipped. Expected ${expected}.`));
  return starts;
}

/** A level that was read from a text in the basic format, with the pieces on that text's size line. */
export function withBasicPieces(level: Level, text: string, source: string): Level {
  if (!/exit=/i.test(text)) return level;
  const lines = splitLines(text, source);
  const line = lines[findSizeLine(lines, source)];
  return withPieces(
    level,
    pairsOn(line).flatMap(([written, value]) => {
      const key = written.toLowerCase();
      return isPuzzleKey(key) ? [{ line, key, value }] : [];
    }),
  );
}

function unmetNeed(
  { name, at: [x, y] }: PuzzlePiece,
  earlier: readonly PuzzlePiece[],
  { starts }: Level,
  board: Board,
): string | undefined {
  if (!board.isOpen(board.cellAt(x, y))) {
    return `a cell with no wall or portal, x from 0 to ${board.width - 1} and y from 0 to ${
      board.height - 1
    }`;
  }
  if (name === "exit" && earlier.some((other) => other.name === name)) return "only one exit";
  if (!isFlat(name) && starts.some((start) => start.x === x && start.y === y)) {
    return "a cell with no start";
  }
  const clash = earlier.find((other) =>
    other.at[0] === x && other.at[1] === y && !canShareCell(name, other.name)
  );
  return clash && `a cell with no ${clash.name}`;
}

function hasMoreOpenCells(board: Board, than: number): boolean {
  let open = 0;
  for (let cell = 0; cell < board.size && open <= than; cell++) open += Number(board.isOpen(cell));
  return open > than;
}
