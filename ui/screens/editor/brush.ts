import { signal } from "@preact/signals";
import type { Point } from "../../../model/base/geometry.ts";
import { count } from "../../../model/base/text.ts";
import { MAX_PORTALS } from "../../../model/game/board.ts";
import type { Wall } from "../../../model/game/wall.ts";
import type { Level } from "../../../model/levels/level.ts";
import { MAX_PUZZLE_PIECES } from "../../../model/levels/text/puzzle_text.ts";
import type { PuzzlePieceName } from "../../../model/rules/puzzle/pieces.ts";
import { MAX_SNAKES, snakesIn } from "../../../model/rules/puzzle/snakes.ts";
import { MAX_SEATS } from "../../../model/rules/snake/rule_set.ts";
import { type Draft, EXIT_FIRST } from "./draft.ts";
import {
  type Mirror,
  mirrored,
  painted,
  type Shape,
  shapeBetween,
  withPiece,
  withPortal,
  withSnake,
  withStartTurned,
} from "./level_edits.ts";
import type { LevelFile } from "./level_file.ts";

/** What a drag or a click does. */
export type Tool = Shape | "start" | "snake" | "portal" | PuzzlePieceName;

/** What the toolbar sets. */
export interface BrushOptions {
  readonly tool: Tool;
  readonly isEraser: boolean;
  readonly mirror: Mirror;
}

function isShape(tool: Tool): tool is Shape {
  return ["pencil", "line", "frame", "block"].includes(tool);
}

/** The tool in hand and the stroke that it is making, whether a pointer or the keyboard moves it. */
export class Brush {
  readonly #options = signal<BrushOptions>({
    tool: "pencil",
    isEraser: false,
    mirror: { across: false, down: false },
  });
  readonly #draft: Draft;
  /** Half a portal belongs to the level that it was begun on. */
  #portalEnd: { at: Point; file: LevelFile } | undefined;
  #cursor: Point = [1, 1];
  #stroke: { anchor: Point; walls: Wall[]; erases: boolean } | undefined;

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  get options(): BrushOptions {
    return this.#options.value;
  }

  /** Changes some options, and drops any stroke being made. */
  choose(changes: Partial<BrushOptions>): void {
    this.cancel();
    this.#portalEnd = undefined;
    this.#options.value = { ...this.options, ...changes };
  }

  /** Whether the tool acts on single cells, and draws no walls. */
  get isPlacing(): boolean {
    return !isShape(this.options.tool);
  }

  /** The first end of a portal that is being placed. */
  get portalEnd(): Point | undefined {
    return this.#portalEnd?.file === this.#draft.file ? this.#portalEnd.at : undefined;
  }

  /** The cell that it is on. */
  get cursor(): Point {
    const { width, height } = this.#draft.level;
    const [x, y] = this.#cursor;
    return [Math.max(0, Math.min(x, width - 1)), Math.max(0, Math.min(y, height - 1))];
  }

  /** What lifting it now would paint, if it is down. */
  get stroke(): { walls: Wall[]; erases: boolean } | undefined {
    const stroke = this.#stroke;
    const { level } = this.#draft;
    if (!stroke) return undefined;
    const walls = stroke.walls.filter((wall) => wall.fits(level.width, level.height));
    return { walls: mirrored(walls, level, this.options.mirror), erases: stroke.erases };
  }

  moveTo(point: Point): void {
    const { tool } = this.options;
    const from = this.cursor;
    const stroke = this.#stroke;
    this.#cursor = point;
    if (!stroke) return;
    if (tool === "pencil" || !isShape(tool)) {
      stroke.walls.push(...shapeBetween("line", from, this.cursor));
    } else stroke.walls = shapeBetween(tool, stroke.anchor, this.cursor);
  }

  /** Puts it down. The tools for a start or a piece act at once, and the portal tool on the second cell. */
  press(erases: boolean = this.options.isEraser): void {
    const { cursor } = this;
    if (this.#draft.error) return;
    const { tool } = this.options;
    if (!isShape(tool) && !erases) return this.#place(tool, cursor);
    this.#stroke = { anchor: cursor, walls: shapeBetween("line", cursor, cursor), erases };
  }

  /** Lifts it, and paints the stroke. */
  lift(): void {
    const { stroke } = this;
    this.cancel();
    if (stroke) this.#draft.draw(painted(this.#draft.level, stroke.walls, !stroke.erases));
  }

  cancel(): void {
    this.#stroke = undefined;
  }

  #place(tool: Exclude<Tool, Shape>, at: Point): void {
    const { level, remark } = this.#draft;
    if (tool === "portal") this.#placePortalEnd(at);
    else if (tool === "start") this.#drawWithinLimits(withStartTurned(level, at));
    else if (tool !== "snake") this.#drawWithinLimits(withPiece(level, tool, at));
    else if (level.puzzle) this.#drawWithinLimits(withSnake(level, at));
    else remark.value = EXIT_FIRST;
  }

  #drawWithinLimits(level: Level): void {
    const limits = [
      [snakesIn(level), MAX_SNAKES, "snake"],
      [level.starts.length, MAX_SEATS, "start"],
      [level.puzzle?.length ?? 0, MAX_PUZZLE_PIECES, "piece"],
      [level.portals?.length ?? 0, MAX_PORTALS, "portal"],
    ] as const;
    const [excess] = limits.filter(([amount, most]) => amount > most).map(([, most, noun]) =>
      count(most, noun)
    );
    if (excess) this.#draft.remark.value = `A level has at most ${excess}. Erase one first.`;
    else this.#draft.draw(level);
  }

  #placePortalEnd(end: Point): void {
    const first = this.portalEnd;
    const { level, file } = this.#draft;
    const isUsable = first && first[0] < level.width && first[1] < level.height;
    this.#portalEnd = isUsable ? undefined : { at: end, file };
    if (isUsable && String(first) !== String(end)) {
      this.#drawWithinLimits(withPortal(level, [first, end]));
    }
  }
}
