/** The newest version of the rules. It rises whenever a seed and turns would give another game. */
export const RULES_VERSION = 5;

/** How fast a game runs. */
export type Speed = "extra-slow" | "relaxed" | "normal" | "fast" | "turbo";

/** Each speed's milliseconds a step, and what it multiplies points by. */
export const SPEEDS: Readonly<Record<Speed, { stepMs: number; factor: number }>> = {
  "extra-slow": { stepMs: 500, factor: 1 },
  relaxed: { stepMs: 160, factor: 2 },
  normal: { stepMs: 115, factor: 3 },
  fast: { stepMs: 80, factor: 4 },
  turbo: { stepMs: 55, factor: 5 },
};

/** The speeds, slowest first. */
export const SPEED_NAMES: readonly Speed[] = Object.keys(SPEEDS) as Speed[];

/** The numbers that a game is played by. What a step does is its `RuleSet`. */
export interface Rules {
  /** A snake's length at the start. */
  readonly startLength: number;
  /** The number of moves for which an apple makes the tail stay put. */
  readonly growth: number;
  /** The number of apples kept on the board. */
  readonly apples: number;
  /** Whether an apple moves elsewhere after a while. */
  readonly applesExpire: boolean;
  /** Whether a head may enter the cell that a tail leaves in the same step. */
  readonly tailIsFree: boolean;
  /** The speed, which the rules use only for points. */
  readonly speed: Speed;
  /** Whether the longer snake survives a head-on meeting. Equals both die. */
  readonly longerWins?: boolean;
  /** The steps without an apple after which a snake dies. */
  readonly starvesAfter?: number;
}

/** The rules of Classic play. */
export const CLASSIC_RULES: Rules = {
  startLength: 3,
  growth: 3,
  apples: 1,
  applesExpire: true,
  tailIsFree: true,
  speed: "normal",
};

/** What an apple is worth to a snake that has this length just before it eats. */
export function applePoints(length: number, speed: Speed): number {
  return (length + 2) * SPEEDS[speed].factor;
}

/** As much of a snake as decides when it leaves a cell. */
export interface Extent {
  /** The cells that it covers. */
  readonly length: number;
  /** The coming moves in which its tail stays put. */
  readonly owed: number;
}

/** The move, counted from 1, on which a snake leaves the cell `index` places behind its head. */
export function leavesOnMove({ length, owed }: Extent, index: number): number {
  return length - index + owed;
}

/** The first move on which a head may enter that cell. */
export function opensOnMove(snake: Extent, index: number, rules: Rules): number {
  return leavesOnMove(snake, index) + (rules.tailIsFree ? 0 : 1);
}

/** The coming moves for which the cell of a tail stays closed to a head. */
export function tailDelay({ owed }: Pick<Extent, "owed">, rules: Rules): number {
  return opensOnMove({ length: 1, owed }, 0, rules) - 1;
}
