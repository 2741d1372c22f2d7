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

/** The coming moves for which the cell of a tail stays closed to a head. */
export function tailDelay({ owed }: { readonly owed: number }, rules: Rules): number {
  return owed + (rules.tailIsFree ? 0 : 1);
}

/** The first move, counted from 1, on which a head may enter the cell `index` places behind a snake's. */
export function opensOnMove(
  snake: { readonly length: number; readonly owed: number },
  index: number,
  rules: Rules,
): number {
  return snake.length - index + tailDelay(snake, rules);
}
