/** The newest version of the rules. It rises whenever a seed and turns would give another game. */
export const RULES_VERSION = 4;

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

/** Everything that differs between one kind of game and another. */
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
  /** Whether a snake that would crash stays where it is instead. It needs `tailIsFree` to be false. */
  readonly isHarmless?: boolean;
  /** Whether they are a puzzle's: a move that would kill is refused, and the exit wins. */
  readonly isPuzzle?: boolean;
  /** Another game's rules, which take the place of Snake's own start and step. */
  readonly foreign?: ForeignRules;
}

/** What a player needs to know of another game's rules. */
export interface ForeignRules {
  /** What replays and the command line call them. */
  readonly name: string;
  /** The steps of `starvesAfter` that ending a move on a hazard costs. */
  readonly hazardDamage: number;
  /** Whether snakes grow at every step, and never starve. */
  readonly alwaysGrows: boolean;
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

/** Whether a turn straight back is left to the step, to kill or be refused, instead of being ignored. */
export function judgesReversal({ foreign, isPuzzle = false }: Rules): boolean {
  return isPuzzle || foreign !== undefined;
}

/** What an apple is worth to a snake that has this length just before it eats. */
export function applePoints(length: number, speed: Speed): number {
  return (length + 2) * SPEEDS[speed].factor;
}
