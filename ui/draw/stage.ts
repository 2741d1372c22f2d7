import type { GameEvent, GameManager } from "../../model/game_manager.ts";
import { all } from "../input/intent.ts";
import type { Show } from "../play/show.ts";
import { drawPointer } from "./apple.ts";
import { aimCamera, type Camera, OVERVIEW_CELL, tiled } from "./camera.ts";
import { Effects } from "./effects.ts";
import type { Palette } from "./palette.ts";
import { drawScene, headPoint } from "./scene.ts";
import { centreOf, type Pen, placed, shortestOffset } from "./shapes.ts";
import { watchSurface } from "./surface.ts";
import { Terrain } from "./terrain.ts";

/** Runs a show on a canvas: one paint a frame while anything moves, and none otherwise. */
export class Stage {
  /** Stops it for good. */
  readonly close: () => void;
  readonly #pen: Pen;
  readonly #show: Show;
  readonly #terrains: Terrain[] = [];
  readonly #calm = matchMedia("(prefers-reduced-motion: reduce)");
  #effects = new Effects();
  #game: GameManager;
  #palette!: Palette;
  #frame = 0;
  #isStale = true;
  #paintedGlide = 1;

  constructor(canvas: HTMLCanvasElement, show: Show) {
    this.#pen = canvas.getContext("2d")!;
    this.#show = show;
    this.#game = show.game;
    this.close = all(
      watchSurface(canvas, (palette) => {
        this.#palette = palette;
        // Resizing has cleared the canvas, so waiting for a frame would flicker.
        this.#paint();
      }),
      show.subscribe((events) => this.#hear(events)),
      () => cancelAnimationFrame(this.#frame),
    );
    this.#wake();
  }

  /** Marks a win. */
  celebrate(): void {
    if (this.#calm.matches) return;
    const { width, height } = this.#pen.canvas, { cell, left, top } = this.#camera();
    this.#effects.advance(performance.now());
    const centre = [(width / 2 - left) / cell, (height / 2 - top) / cell] as const;
    this.#effects.celebrate(centre, width / cell, height / cell);
    this.#wake();
  }

  #hear(events: readonly GameEvent[]): void {
    const { game } = this.#show;
    if (game !== this.#game) [this.#game, this.#effects] = [game, new Effects()];
    // At the autopilot's top speed a frame has dozens; a step has at most two for each snake.
    const latest = this.#calm.matches ? [] : events.slice(-2 * game.snakes.length);
    for (const event of latest) this.#effects.answer(event, game);
    this.#isStale = true;
    this.#wake();
  }

  #wake(): void {
    this.#frame ||= requestAnimationFrame((now) => {
      const show = this.#show, wasActive = this.#effects.isActive;
      this.#effects.advance(now);
      show.advance(now);
      if (this.#isStale || wasActive || show.glide !== this.#paintedGlide) this.#paint();
      this.#frame = 0;
      if (show.isRunning || this.#effects.isActive) this.#wake();
    });
  }

  #camera(): Camera {
    const { game, glide } = this.#show, { board, snakes } = game;
    const focus = headPoint(game, snakes.find((snake) => !snake.death) ?? snakes[0], glide);
    const minCell = snakes.length > 1 ? OVERVIEW_CELL : undefined;
    return aimCamera(board, this.#pen.canvas, devicePixelRatio, focus, minCell);
  }

  #paint(): void {
    const pen = this.#pen;
    const show = this.#show;
    const { board, snakes } = show.game;
    const palette = this.#palette;
    const camera = this.#camera(), tiles = tiled(camera, board, pen.canvas);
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
        drawScene(pen, show, this.#effects, palette);
      });
    }
    inCells(camera, () => {
      this.#effects.draw(pen, palette);
      if (camera.follows) this.#pointToApples(camera);
    });
    this.#isStale = false;
    this.#paintedGlide = show.glide;
  }

  #pointToApples({ cell, left, top }: Camera): void {
    const { board, foods } = this.#show.game, { width, height } = this.#pen.canvas;
    const halfWidth = width / 2 / cell, halfHeight = height / 2 / cell;
    const midX = halfWidth - left / cell, midY = halfHeight - top / cell;
    for (const food of foods) {
      const [dx, dy] = shortestOffset(board, [midX, midY], centreOf(board, food.cell));
      if (Math.abs(dx) < halfWidth && Math.abs(dy) < halfHeight) continue;
      const share = Math.min((halfWidth - 2) / Math.abs(dx), (halfHeight - 2) / Math.abs(dy));
      const at = [midX + dx * share, midY + dy * share] as const;
      drawPointer(this.#pen, at, Math.atan2(dy, dx), this.#palette);
    }
  }
}
