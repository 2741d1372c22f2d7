import type { FoodTraits } from "./food.ts";
import type { Cause } from "./snake.ts";

/** Something that happened in a step. `seat` is a snake's place in the list of snakes. */
export type GameEvent =
  /** It also has the traits of the apple. */
  | { type: "ate"; seat: number; cell: number; points: number } & FoodTraits
  | { type: "died"; seat: number; cause: Cause }
  /** A snake has gone down a puzzle's exit, on `cell`, before the last. */
  | { type: "left"; seat: number; cell: number }
  | { type: "expired"; cell: number }
  | { type: "won" }
  /** A snake was stopped by what is `at` a cell, or by the edge, and did not move. */
  | { type: "blocked"; seat: number; at?: number }
  /** A head is suddenly on `cell`: it has changed places with the tail, or jumped. */
  | { type: "reversed" | "jumped"; seat: number; cell: number }
  | { type: "walled"; cell: number }
  | { type: "appeared"; kind: string; cell: number }
  | { type: "took"; seat: number; kind: string; cell: number; points: number }
  /** A piece was pushed on to `cell`. */
  | { type: "pushed"; seat: number; kind: string; cell: number }
  /** An apple has come out of a piece. */
  | { type: "released"; kind: string; cell: number }
  /** A piece did something that is particular to its kind, such as "armed". */
  | { type: "acted"; kind: string; act: string; cell: number }
  /** The game now runs at this percentage of its speed. */
  | { type: "paced"; pace: number };
