import { Board } from "../../game/board.ts";
import { snakesOn } from "../../rules/puzzle/snakes.ts";
import type { Level } from "../level.ts";
import type { Warn } from "./lines.ts";
import type { Picture } from "./picture.ts";

/** A puzzle depends on its snakes' bodies, so a picture that draws them otherwise than they will lie gets a warning. */
export function doubtBodies(level: Level, { cells, rows, width }: Picture, warn: Warn): void {
  if (!level.puzzle || !cells.includes("s")) return;
  const bodies = new Set(
    snakesOn(new Board(level), level).flatMap((snake) => snake.cells().slice(1)),
  );
  const cell = cells.findIndex((glyph, at) => bodies.has(at) ? glyph === "." : glyph === "s");
  if (cell < 0) return;
  warn(rows[Math.floor(cell / width)].warning(
    "the snakes will not lie as they are drawn. Each lies straight behind its head, and is 3 long unless lengths= says otherwise.",
  ));
}
