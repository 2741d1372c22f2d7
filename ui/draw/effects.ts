import type { Point } from "../../model/base/geometry.ts";
import type { GameEvent } from "../../model/game/events.ts";
import type { GameView } from "../../model/rules/game_manager.ts";
import { APPLE_SIZE, drawApple } from "./apple.ts";
import { looksOf } from "./looks/looks.ts";
import type { Palette } from "./palette.ts";
import { blob, centreOf, type Pen, placed, trace, TURN, write } from "./shapes.ts";
import { fillDots } from "./sprites.ts";

/** Something that plays for a while; `share` runs from 0 to 1. */
interface Effect {
  readonly start: number;
  readonly ms: number;
  draw?(pen: Pen, share: number, palette: Palette): void;
}

const MAX_EFFECTS = 12;
const CRASH_MS = 550;
const PULSE_MS = 600;
const CONFETTI = 110;

/** The short animations that follow events. They are decoration: the game never waits for one. */
export class Effects {
  #effects: Effect[] = [];
  #now = 0;
  /** For each seat, when it died and the ticks of its latest meals. */
  readonly #diedAt = new Map<number, number>();
  readonly #meals = new Map<number, number[]>();

  readonly #bites = new Map<number, { tick: number; at: Point }>();

  get isActive(): boolean {
    return this.#effects.length > 0;
  }

  /** Moves on to the time of a frame. */
  advance(now: number): void {
    this.#now = now;
    this.#effects = this.#effects.filter(({ start, ms }) => now < start + ms).slice(-MAX_EFFECTS);
  }

  /** Remembers where an apple was eaten, so that it lies there until the head arrives. That is no animation. */
  noteBite(event: GameEvent, { board, tick }: GameView): void {
    if (event.type === "ate") {
      this.#bites.set(event.seat, { tick, at: centreOf(board, event.cell) });
    }
  }

  /** Starts the animation for an event of the latest step. */
  startFor(event: GameEvent, game: GameView): void {
    if (event.type === "won" || event.type === "blocked" || event.type === "paced") return;
    if (event.type === "died" || event.type === "left") {
      this.#diedAt.set(event.seat, this.#now);
      return this.#add(CRASH_MS);
    }
    const at = centreOf(game.board, event.cell);
    for (const look of looksOf(game)) {
      const animation = look.animationOf?.(event);
      if (!animation) continue;
      this.#add(
        PULSE_MS,
        (pen, share, palette) => placed(pen, at, 0, 1, () => animation(pen, share, palette)),
      );
    }
    if (event.type === "pushed" || event.type === "acted") return;
    if (event.type !== "ate" && event.type !== "expired" && event.type !== "took") {
      return this.#add(PULSE_MS, (pen, share, palette) => drawPulse(pen, at, share, palette));
    }
    if (event.type === "expired") {
      this.#add(
        140,
        (pen, share, palette) => drawApple(pen, at, APPLE_SIZE * (1 - share ** 2), palette),
      );
    }
    if (event.type === "expired" || event.type === "took" && event.points === 0) return;
    this.#meals.set(event.seat, [...this.#meals.get(event.seat)?.slice(-3) ?? [], game.tick]);
    const text = game.snakes.length === 1 && !looksOf(game).some(({ countsCells }) => countsCells)
      ? event.points.toLocaleString("en", { signDisplay: "always" })
      : "";
    const { heading } = game.snakes[event.seat];
    // The points rise beside the snake's track, and never over its face.
    const inwards = at[0] < game.board.width / 2 ? 1.4 : -1.4;
    const aside = heading === "E" || heading === "W" ? 0 : inwards;
    const label: Point = [at[0] + aside, at[1] + (at[1] < 2 ? 2.2 : -0.7)];
    this.#add(650, (pen, share, palette) => {
      drawCrumbs(pen, at, share, palette);
      pen.globalAlpha = Math.min(1, 3 * (1 - share));
      write(pen, [label[0], label[1] - 0.6 * eased(share)], text, palette.apple, palette.floor);
    });
  }

  /** Showers confetti over an area round a point. */
  celebrate([x, y]: Point, width: number, height: number): void {
    this.#add(2400, (pen, share, { skins, isPixelated }) => {
      pen.globalAlpha = Math.min(1, 4 * (1 - share));
      for (let i = 0; i < CONFETTI; i++) {
        const across = scatter(i) - 0.5 + Math.sin(share * 9 + i) * 0.015;
        const down = share * (0.9 + scatter(i + 0.3) * 0.7) - scatter(i + 0.6) * 0.5 - 0.5;
        const size = Math.max(width, height) / 90;
        const colour = skins[i % skins.length].body;
        const [left, top] = [x + across * width, y + down * height];
        if (isPixelated) fillDots(pen, colour, left, top);
        else blob(pen, colour, left, top, size, size * 0.45, i + share * 12);
      }
    });
  }

  /** Where the apple is that a seat eats in a step, if it does. */
  biteIn(tick: number, seat: number): Point | undefined {
    const bite = this.#bites.get(seat);
    return bite?.tick === tick ? bite.at : undefined;
  }

  /** How far a seat's crash has played, from 0 to 1. */
  crash(seat: number): number {
    return Math.min(1, (this.#now - (this.#diedAt.get(seat) ?? -Infinity)) / CRASH_MS);
  }

  /** Where the apples that a seat has swallowed are, in cells from its head, at a fractional tick. */
  lumps(seat: number, time: number): number[] {
    return this.#meals.get(seat)?.map((tick) => (time - tick + 0.5) * 1.5) ?? [];
  }

  draw(pen: Pen, palette: Palette): void {
    for (const { start, ms, draw } of this.#effects) {
      pen.save();
      draw?.(pen, (this.#now - start) / ms, palette);
      pen.restore();
    }
  }

  #add(ms: number, draw?: Effect["draw"]): void {
    this.#effects.push({ start: this.#now, ms, draw });
  }
}

/** A ring that closes in on a cell, and so leads the eye to what is new there. */
function drawPulse(pen: Pen, [x, y]: Point, share: number, palette: Palette): void {
  const ring = new Path2D();
  ring.arc(x, y, 0.7 + 2.5 * (1 - share) ** 2, 0, TURN);
  pen.globalAlpha = Math.min(1, 4 * (1 - share));
  trace(pen, palette.plan, 0.16, ring);
}

/** Quick at first, and slow at the end. */
function eased(share: number): number {
  return 1 - (1 - share) ** 3;
}

function drawCrumbs(pen: Pen, [x, y]: Point, share: number, palette: Palette): void {
  for (let i = 0; i < 8; i++) {
    const angle = (i + scatter(i + x)) / 8 * TURN;
    const far = 0.55 + eased(share) * (0.3 + scatter(i + y) * 0.5);
    const colour = i % 3 ? palette.apple : palette.leaf;
    blob(pen, colour, x + Math.cos(angle) * far, y + Math.sin(angle) * far, 0.11 * (1 - share));
  }
}

/** A fixed, evenly spread number from 0 to 1, so that particles need no state. */
function scatter(seed: number): number {
  return Math.abs(Math.sin(seed * 91.7 + 1) * 1e4) % 1;
}
