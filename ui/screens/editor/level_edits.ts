// What the editor's tools do to a level. Each function returns a new level.
import { DIRECTIONS, type Point } from "../../../model/base/geometry.ts";
import { Board, type Portal } from "../../../model/game/board.ts";
import { CLASSIC_RULES } from "../../../model/game/rules.ts";
import { Wall } from "../../../model/game/wall.ts";
import type { Level } from "../../../model/levels/level.ts";
import { chooseStarts } from "../../../model/levels/start.ts";
import { mergeWalls } from "../../../model/levels/wall_merge.ts";
import {
  canShareCell,
  isFlat,
  type PuzzlePiece,
  type PuzzlePieceName,
} from "../../../model/rules/puzzle/pieces.ts";
import { snakesIn } from "../../../model/rules/puzzle/snakes.ts";

/** What a drag makes. A frame is an outline, and a block is filled. */
export type Shape = "pencil" | "line" | "frame" | "block";

/** Which reflections a stroke has. */
export interface Mirror {
  readonly across: boolean;
  readonly down: boolean;
}

/** The rectangles that make up a shape between two cells. A pencil makes a line. */
export function shapeBetween(shape: Shape, [x1, y1]: Point, [x2, y2]: Point): Wall[] {
  if (shape === "block") return [new Wall(x1, y1, x2, y2).ordered()];
  if (shape === "frame") {
    return [[x1, y1, x2, y1], [x1, y2, x2, y2], [x1, y1, x1, y2], [x2, y1, x2, y2]]
      .map(([a, b, c, d]) => new Wall(a, b, c, d).ordered());
  }
  const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / (steps || 1);
    const x = Math.round(x1 + (x2 - x1) * share);
    const y = Math.round(y1 + (y2 - y1) * share);
    return new Wall(x, y, x, y);
  });
}

/** Rectangles together with their reflections on a level. */
export function mirrored(walls: readonly Wall[], { width, height }: Level, mirror: Mirror): Wall[] {
  const both = walls.concat(
    mirror.across
      ? walls.map(({ x1, y1, x2, y2 }) => new Wall(width - 1 - x2, y1, width - 1 - x1, y2))
      : [],
  );
  return both.concat(
    mirror.down
      ? both.map(({ x1, y1, x2, y2 }) => new Wall(x1, height - 1 - y2, x2, height - 1 - y1))
      : [],
  );
}

/** Makes some rectangles solid or clear. Either way, any start, portal or piece in them goes. */
export function painted(level: Level, stroke: readonly Wall[], isSolid: boolean): Level {
  const before = new Board(level);
  const touched = new Board({ ...level, walls: stroke, portals: [] });
  const solid = new Uint8Array(before.size);
  for (let cell = 0; cell < solid.length; cell++) {
    solid[cell] = Number(touched.isWall(cell) ? isSolid : before.isWall(cell));
  }
  const starts = level.starts.filter(({ x, y }) => !touched.isWall(touched.cellAt(x, y)));
  const portals = level.portals?.filter((ends) =>
    !ends.some((end) => touched.isWall(touched.cellAt(...end)))
  );
  const puzzle = level.puzzle?.filter(({ at }) => !touched.isWall(touched.cellAt(...at)));
  return { ...level, walls: mergeWalls(solid, level.width), starts, portals, puzzle };
}

/** The same level with its walls merged into few rectangles. */
export function tidied(level: Level): Level {
  return painted(level, [], true);
}

/** Changes the size at the right and the bottom. A closed border moves with its edge. */
export function resized(level: Level, width: number, height: number): Level {
  const border = ({ width, height }: Level): Wall[] =>
    shapeBetween("frame", [0, 0], [width - 1, height - 1]);
  const hasBorder =
    String(painted(level, border(level), true).walls) === String(tidied(level).walls);
  const inner = hasBorder ? painted(level, border(level), false) : level;
  const cut: Level = {
    ...inner,
    width,
    height,
    walls: inner.walls.filter(({ x1, y1 }) => x1 < width && y1 < height)
      .map(({ x1, y1, x2, y2 }) =>
        new Wall(x1, y1, Math.min(x2, width - 1), Math.min(y2, height - 1))
      ),
    starts: inner.starts.filter(({ x, y }) => x < width && y < height),
    portals: inner.portals?.filter((ends) => ends.every(([x, y]) => x < width && y < height)),
    puzzle: inner.puzzle?.filter(({ at: [x, y] }) => x < width && y < height),
  };
  return painted(cut, hasBorder && Math.min(width, height) > 2 ? border(cut) : [], true);
}

/** Puts a start on a cell, or turns the one there clockwise; after a full turn, it goes. Elsewhere, a puzzle's first start moves. */
export function withStartTurned(level: Level, [x, y]: Point): Level {
  const old = level.starts.find((start) => start.x === x && start.y === y);
  if (old) {
    const heading = DIRECTIONS.at(DIRECTIONS.indexOf(old.heading) + 1);
    const turned = heading ? [{ ...old, heading }] : [];
    const starts = level.starts.flatMap((start) => start === old ? turned : [start]);
    return { ...level, starts };
  }
  const cleared = clearedForStart(level, [x, y]);
  if (!level.puzzle) return { ...cleared, starts: [...level.starts, { x, y, heading: "N" }] };
  const [first, ...others] = level.starts;
  return { ...cleared, starts: [{ ...first, x, y, heading: "N" }, ...others] };
}

/** Gives a puzzle one more snake, or turns the one that starts on the cell. */
export function withSnake(level: Level, [x, y]: Point): Level {
  const length = CLASSIC_RULES.startLength;
  const starts = chooseStarts(new Board(level), level, snakesIn(level));
  const isTaken = [...starts, ...level.starts].some((start) => start.x === x && start.y === y);
  if (isTaken) return withStartTurned(level, [x, y]);
  const unused = level.starts.slice(starts.length);
  return {
    ...clearedForStart(level, [x, y]),
    starts: [
      ...starts.map((start) => ({ length, ...start })),
      { x, y, heading: "N", length },
      ...unused,
    ],
  };
}

function clearedForStart(level: Level, [x, y]: Point): Level {
  const puzzle = level.puzzle?.filter(({ name, at }) => isFlat(name) || at[0] !== x || at[1] !== y);
  return { ...painted(level, [new Wall(x, y, x, y)], false), puzzle };
}

/** Joins two cells by a portal, in place of whatever was on them. */
export function withPortal(level: Level, portal: Portal): Level {
  const cleared = painted(level, portal.map(([x, y]) => new Wall(x, y, x, y)), false);
  return { ...cleared, portals: [...cleared.portals ?? [], portal] };
}

/** Puts a piece on a cell, in place of all that it can't share it with. The same piece again goes, and the exit moves. */
export function withPiece(level: Level, name: PuzzlePieceName, at: Point): Level {
  const { puzzle = [] } = level;
  const isHere = (piece: PuzzlePiece): boolean => String(piece.at) === String(at);
  const same = puzzle.find((piece) => isHere(piece) && piece.name === name);
  if (same) return { ...level, puzzle: puzzle.filter((piece) => piece !== same) };
  const kept = puzzle.filter((piece) =>
    isHere(piece) ? canShareCell(piece.name, name) : name !== "exit" || piece.name !== "exit"
  );
  const cleared = painted(level, [new Wall(...at, ...at)], false);
  return {
    ...cleared,
    starts: (isFlat(name) ? level : cleared).starts,
    puzzle: [...kept, { name, at }],
  };
}
