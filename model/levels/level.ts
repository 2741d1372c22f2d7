import { Board } from "../game/board.ts";
import { CLASSIC_RULES } from "../game/rules.ts";
import { pairsOf } from "../rules/puzzle/pieces.ts";
import { measuredStarts } from "../rules/puzzle/snakes.ts";
import type { StartingBoard } from "../rules/rule_set.ts";

/** What a level file describes. */
export interface Level extends StartingBoard {
  /** The apples that clear it in the campaign, if it says. */
  readonly quota?: number;
}

/** A level with no walls, named after its size. */
export function openLevel(width: number, height: number): Level {
  return { name: `${width}x${height}`, width, height, walls: [], wrap: false, starts: [] };
}

/** Whether two names mean the same level: case and Unicode spelling don't matter. */
export function sameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

/** The spelling under which a level's name is looked up, short enough for a database key. */
export function nameKey(name: string): string {
  return name.normalize().toLowerCase().slice(0, 640);
}

/**
 * Text that is equal for two levels exactly when they play alike alone, whatever their names and
 * however their walls are split up. Stored score tables are keyed by its hash.
 */
export function levelIdentity(level: Level): string {
  const board = new Board(level);
  const changes: number[] = [];
  let solid = false;
  for (let cell = 0; cell < board.size; cell++) {
    if (board.isWall(cell) === solid) continue;
    solid = !solid;
    changes.push(cell);
  }
  const start = level.starts.slice(0, 1).map(({ x, y, heading }) => `${x},${y},${heading}`);
  const portals = board.portals.map((ends) =>
    `;${ends.map((end) => board.cellAt(...end)).sort((a, b) => a - b)}`
  );
  return `${level.width}x${level.height};${level.wrap};${start};${changes}${
    portals.sort().join("")
  }`;
}

/** The same for puzzles. Stored progress is keyed by its hash. */
export function puzzleIdentity(level: Level): string {
  const { puzzle = [] } = level;
  const pairs = pairsOf(puzzle);
  const pieces = puzzle.map((piece) => `${piece.name}${pairs.get(piece) ?? ""}=${piece.at}`);
  const measured = measuredStarts(level);
  const isAsUsual = measured.length === 1 && measured[0].length === CLASSIC_RULES.startLength;
  const snakes = (isAsUsual ? [] : measured).map(({ x, y, heading, length }) =>
    `snake=${[x, y, heading, length]}`
  );
  return [levelIdentity(level), ...pieces.sort(), ...snakes].join(";");
}
