import type { Point } from "../../base/geometry.ts";
import type { PieceKind } from "../../game/pieces.ts";
import type { Position } from "../../game/position.ts";

/** What a puzzle can have on its board, and the glyph of each in a picture. */
export const PUZZLE_GLYPHS = {
  exit: "E",
  apple: "f",
  crate: "c",
  key: "k",
  door: "D",
  plate: "p",
  gate: "G",
} as const;

/** The name of one of those, which is its key in a level file too. */
export type PuzzlePieceName = keyof typeof PUZZLE_GLYPHS;

/** All of those names. */
export const PUZZLE_PIECE_NAMES: readonly PuzzlePieceName[] = Object.keys(
  PUZZLE_GLYPHS,
) as PuzzlePieceName[];

/** One piece of a puzzle, where it is at the start. */
export interface PuzzlePiece {
  /** What it is. */
  readonly name: PuzzlePieceName;
  /** Its cell. */
  readonly at: Point;
}

const FOR_GOOD = { placedAt: 0, expiresAt: Infinity };

function kind(name: PuzzlePieceName, traits: Partial<PieceKind>): PieceKind {
  return { name, glyph: PUZZLE_GLYPHS[name], drawnAs: name, ...traits };
}

/** The kind of each piece that is no apple. A gate is an `openGate` for as long as it is held. */
export const KINDS: Readonly<Record<Exclude<PuzzlePieceName, "apple"> | "openGate", PieceKind>> = {
  exit: kind("exit", { isFlat: true }),
  crate: kind("crate", { blocks: true, meet: () => "push" }),
  key: kind("key", { reward: { worth: 0, growth: 0 } }),
  door: kind("door", { blocks: true, meet: () => "block" }),
  plate: kind("plate", { isFlat: true }),
  gate: kind("gate", { blocks: true, meet: () => "block" }),
  openGate: { name: "open gate", glyph: "'", drawnAs: "gate", isFlat: true },
};

/** Whether a piece is part of the floor, so that a snake can start on it. */
export function isFlat(name: PuzzlePieceName): boolean {
  return name !== "apple" && KINDS[name].isFlat === true;
}

/** The cells of the pieces that a snake can't lie on. */
export function obstaclesAmong(pieces: readonly PuzzlePiece[] = []): Point[] {
  return pieces.filter(({ name }) => !isFlat(name)).map(({ at }) => at);
}

/** Whether two pieces can start on one cell: something loose, on the exit or a plate. */
export function canShareCell(a: PuzzlePieceName, b: PuzzlePieceName): boolean {
  const isLoose = (name: string): boolean => ["apple", "crate", "key"].includes(name);
  return isFlat(a) && isLoose(b) || isFlat(b) && isLoose(a);
}

/** The `pair` of each key and door. They pair off in order, and the last key has the doors that are left. */
export function pairsOf(pieces: readonly PuzzlePiece[]): Map<PuzzlePiece, number> {
  const [keys, doors] = ["key", "door"].map((wanted) =>
    pieces.filter(({ name }) => name === wanted)
  );
  return new Map([
    ...keys.map((key, index) => [key, index] as const),
    ...doors.map((door, index) => [door, Math.max(0, Math.min(index, keys.length - 1))] as const),
  ]);
}

/** Puts a puzzle's pieces on a board. */
export function layPieces(position: Position, pieces: readonly PuzzlePiece[]): void {
  const pairs = pairsOf(pieces);
  for (const piece of pieces) {
    const cell = position.board.cellAt(...piece.at);
    const pair = pairs.get(piece);
    const data = pair === undefined ? undefined : { pair };
    if (piece.name === "apple") position.putFood(cell, Infinity);
    else position.putPiece({ ...FOR_GOOD, kind: KINDS[piece.name], cell, data });
  }
}
