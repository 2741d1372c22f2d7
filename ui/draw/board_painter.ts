import type { Point } from "../../model/base/geometry.ts";
import type { GameEvent } from "../../model/game/events.ts";
import { goalsOf } from "../../model/players/pilots/barriers.ts";
import type { GameView } from "../../model/rules/game_manager.ts";
import { drawPointer } from "./apple.ts";
import type { BoardView } from "./board_view.ts";
import { type Camera, cameraFor, tiled } from "./camera.ts";
import { Effects } from "./effects.ts";
import type { Palette } from "./palette.ts";
import { drawPieces, drawWords } from "./pieces.ts";
import { PixelScreen } from "./pixel_screen.ts";
import { centreOf, type Pen, placed, shortestOffset } from "./shapes.ts";
import { DOTS } from "./sprites.ts";
import { Terrain } from "./terrain.ts";

/** The events whose animations are too fine for square pixels. */
const SMOOTH_EVENTS: readonly GameEvent["type"][] = ["ate", "expired", "took"];

/** Paints views of a game on a canvas, with the animations that follow its events. */
export class BoardPainter {
  readonly #pen: Pen;
  readonly #terrains: Terrain[] = [];
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  readonly #density: () => number;
  #pixels: PixelScreen | undefined;
  #effects = new Effects();
  #events: GameEvent[] = [];
  #shown: BoardView | undefined;
  #isStale = true;

  /** `density` gives the canvas's pixels to a CSS pixel. */
  constructor(canvas: HTMLCanvasElement, density = (): number => devicePixelRatio) {
    this.#density = density;
    this.#pen = canvas.getContext("2d")!;
  }

  /** Whether an animation is still running. */
  get isAnimating(): boolean {
    return this.#effects.isActive;
  }

  /** Notes that the view has changed, with any events for the next frame to animate. */
  invalidate(events: readonly GameEvent[]): void {
    this.#events.push(...events);
    this.#isStale = true;
  }

  /** Moves on to the time of a frame, and paints it unless it would look like the last. */
  paintFrame(view: BoardView, palette: Palette, now: number): void {
    const { game } = view;
    const shown = this.#shown;
    const wasAnimating = this.isAnimating;
    if (game !== shown?.game) this.#effects = new Effects();
    this.#effects.advance(now);
    // At the autopilot's top speed a frame has dozens; a step has a few for each snake.
    const events = this.#events.splice(0).slice(-(3 + game.twists.length) * game.snakes.length);
    for (const event of events) this.#effects.noteBite(event, game);
    if (!this.#reducedMotion.matches) {
      for (const event of events) {
        if (!palette.isPixelated || !SMOOTH_EVENTS.includes(event.type)) {
          this.#effects.startFor(event, game);
        }
      }
      if (view.celebrates && !shown?.celebrates) this.#celebrate(view, palette);
    }
    this.#shown = view;
    const hasGlided = view.glide !== shown?.glide && !palette.isPixelated;
    if (this.#isStale || wasAnimating || hasGlided) this.paint(view, palette);
    this.#isStale = false;
  }

  /** Paints a view at once. */
  paint(seen: BoardView, palette: Palette): void {
    const pen = this.#pen;
    const view = palette.isPixelated ? { ...seen, glide: 1 } : seen;
    const camera = this.#camera(view, palette);
    const paintBoard = (pen: Pen, camera: Camera): void =>
      this.#paintBoard(pen, camera, view, palette);
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    if (palette.isPixelated && camera.cell % DOTS === 0) {
      (this.#pixels ??= new PixelScreen()).show(pen, camera, palette, paintBoard);
    } else paintBoard(pen, camera);
    placed(pen, [camera.left, camera.top], 0, camera.cell, () => {
      pen.lineCap = pen.lineJoin = "round";
      drawWords(pen, view, palette);
      for (const overlay of view.overlays ?? []) overlay(pen, palette);
      if (camera.follows) this.#pointToApples(view.game, camera, palette);
    });
  }

  /** The cell at a point of the canvas, in CSS pixels. */
  cellAt([x, y]: Point, view: BoardView, palette: Palette): number {
    const { cell, left, top } = this.#camera(view, palette);
    const along = (at: number, from: number): number =>
      Math.floor((at * this.#density() - from) / cell);
    return view.game.board.cellAt(along(x, left), along(y, top));
  }

  #paintBoard(pen: Pen, camera: Camera, view: BoardView, palette: Palette): void {
    const { board, snakes } = view.game;
    const tiles = tiled(camera, board, pen.canvas);
    const crash = Math.min(...snakes.map((_, seat) => this.#effects.crash(seat)));
    const shake = Math.round(Math.sin(crash * 40) * (1 - crash) ** 2 * camera.rim);
    const inCells = ({ cell, left, top }: Camera, draw: () => void): void =>
      placed(pen, [left + shake, top], 0, cell, draw);
    pen.lineCap = "butt";
    tiles.forEach((tile, index) => {
      const terrain = this.#terrains[index] ??= new Terrain();
      placed(pen, [shake, 0], 0, 1, () => terrain.draw(pen, board, tile, palette));
    });
    pen.lineCap = pen.lineJoin = "round";
    for (const tile of tiles) {
      inCells(tile, () => {
        if (board.wrap) pen.clip(new Path2D(`M0 0H${board.width}V${board.height}H0Z`));
        drawPieces(pen, view, this.#effects, palette);
      });
    }
    inCells(camera, () => this.#effects.draw(pen, palette));
  }

  #celebrate(view: BoardView, palette: Palette): void {
    const { width, height } = this.#pen.canvas;
    const { cell, left, top } = this.#camera(view, palette);
    const centre = [(width / 2 - left) / cell, (height / 2 - top) / cell] as const;
    this.#effects.celebrate(centre, width / cell, height / cell);
  }

  #camera(view: BoardView, { isPixelated }: Palette): Camera {
    return cameraFor(view, this.#pen.canvas, this.#density(), isPixelated ? DOTS : 1);
  }

  #pointToApples(game: GameView, { cell, left, top }: Camera, palette: Palette): void {
    const { width, height } = this.#pen.canvas;
    const halfWidth = width / 2 / cell;
    const halfHeight = height / 2 / cell;
    const midX = halfWidth - left / cell;
    const midY = halfHeight - top / cell;
    const { board } = game;
    for (const goal of goalsOf(game)) {
      const [dx, dy] = shortestOffset(board, [midX, midY], centreOf(board, goal));
      if (Math.abs(dx) < halfWidth && Math.abs(dy) < halfHeight) continue;
      const share = Math.min((halfWidth - 2) / Math.abs(dx), (halfHeight - 2) / Math.abs(dy));
      const at = [midX + dx * share, midY + dy * share] as const;
      drawPointer(this.#pen, at, Math.atan2(dy, dx), palette);
    }
  }
}
