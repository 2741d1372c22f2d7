import type { Random } from "../../base/random.ts";
import type { GameEvent } from "../../game/events.ts";
import type { PieceKind } from "../../game/pieces.ts";
import type { Rules } from "../../game/rules.ts";
import type { TwistContext, TwistTraits } from "./twist_context.ts";

/** A change to the rules that combines with any other. It keeps its state in pieces and apples. */
export interface Twist extends TwistTraits {
  /** What replays and the command line call it. */
  readonly name: string;
  /** Picks its own random numbers, so that it never moves another's draws. */
  readonly stream: number;
  /** What it can put on a board. */
  readonly kinds?: readonly PieceKind[];
  /** Whether it moves heads, apples or walls, so that a pilot can't plan far ahead. */
  readonly upsetsPlans?: boolean;
  /** Whether its games stay out of the high scores. */
  readonly isUnranked?: boolean;
  /** Its changes to the rules. */
  rules?(base: Rules): Rules;
  /** Acts before the heads find where they are going. */
  beforeMove?(context: TwistContext, random: Random): void;
  /** Acts as part of the move, so that every twist hears of what it does. */
  withMove?(context: TwistContext): void;
  /** Acts once the snakes have moved, and before new apples appear. */
  afterStep?(context: TwistContext, events: readonly GameEvent[], random: Random): void;
  /** Acts once new apples have appeared. */
  afterStock?(context: TwistContext, random: Random): void;
}

/** Rules for apples that take work to get at: they stay put, and a snake can go twice as long without. */
export function withTimeToWork({ starvesAfter, ...base }: Rules): Rules {
  return { ...base, applesExpire: false, starvesAfter: starvesAfter && 2 * starvesAfter };
}
