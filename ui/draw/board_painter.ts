import type { GameEvent, GameView } from "../../model/game_manager.ts";
import { drawPointer } from "./apple.ts";
import type { BoardView } from "./board_view.ts";
import { type Camera, cameraFor, tiled } from "./camera.ts";
import { Effects } from "./effects.ts";
import type { Palette } from "./palette.ts";
import { drawPieces } from "./pieces.ts";
import { centreOf, type Pen, placed, shortestOffset } from "./shapes.ts";
import { Terrain } from "./terrain.ts";

/** Paints views of a game on a canvas, with the animations that follow its events. */
export class BoardPainter {
  readonly #pen: Pen;
  readonly #terrains: Terrain[] = [];
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #effects = new Effects();
  #events: GameEvent[] = [];
  #shown: BoardView | undefined;
  #isStale = true;

  constructor(canvas: HTMLCanvasElement) {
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
    const { game } = view, shown = this.#shown, wasAnimating = this.isAnimating;
    if (game !== shown?.game) this.#effects = new Effects();
    this.#effects.advance(now);
    // At the autopilot's top speed a frame has dozens; a step has a few for each snake.
    const events = this.#events.splice(0).slice(-(2 + game.twists.length) * game.snakes.length);
    if (!this.#reducedMotion.matches) {
      for (const event of events) this.#effects.startFor(event, game);
      if (view.isWon && !shown?.isWon) this.#celebrate(view);
    }
    this.#shown = view;
    if (this.#isStale || wasAnimating || view.glide !== shown?.glide) this.paint(view, palette);
    this.#isStale = false;
  }

  /** Paints a view at once. */
  paint(view: BoardView, palette: Palette): void {
    const pen = this.#pen, { board, snakes } = view.game;
    const camera = this.#camera(view), tiles = tiled(camera, board, pen.canvas);
    const crash = Math.min(...snakes.map((_, seat) => this.#effects.crash(seat)));
    const shake = Math.round(Math.sin(crash * 40) * (1 - crash) ** 2 * 5 * devicePixelRatio);
    const inCells = ({ cell, left, top }: Camera, draw: () => void): void =>
      placed(pen, [left + shake, top], 0, cell, draw);
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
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
    inCells(camera, () => {
      this.#effects.draw(pen, palette);
      if (camera.follows) this.#pointToApples(view.game, camera, palette);
    });
  }

  #celebrate(view: BoardView): void {
    const { width, height } = this.#pen.canvas, { cell, left, top } = this.#camera(view);
    const centre = [(width / 2 - left) / cell, (height / 2 - top) / cell] as const;
    this.#effects.celebrate(centre, width / cell, height / cell);
  }

  #camera(view: BoardView): Camera {
    return cameraFor(view, this.#pen.canvas, devicePixelRatio);
  }

  #pointToApples({ board, foods }: GameView, { cell, left, top }: Camera, palette: Palette): void {
    const { width, height } = this.#pen.canvas;
    const halfWidth = width / 2 / cell, halfHeight = height / 2 / cell;
    const midX = halfWidth - left / cell, midY = halfHeight - top / cell;
    for (const food of foods) {
      const [dx, dy] = shortestOffset(board, [midX, midY], centreOf(board, food.cell));
      if (Math.abs(dx) < halfWidth && Math.abs(dy) < halfHeight) continue;
      const share = Math.min((halfWidth - 2) / Math.abs(dx), (halfHeight - 2) / Math.abs(dy));
      const at = [midX + dx * share, midY + dy * share] as const;
      drawPointer(this.#pen, at, Math.atan2(dy, dx), palette);
    }
  }
}
