import type { Cause } from "../snake.ts";
import type { ItemKind } from "../twists/items.ts";

/** Something that happened in a step. `seat` is a snake's place in the list of snakes. */
export type GameEvent =
  /** `pair` is the number that the apple shared with another, if it had one. */
  | { type: "ate"; seat: number; cell: number; points: number; pair?: number }
  | { type: "died"; seat: number; cause: Cause }
  | { type: "expired"; cell: number }
  | { type: "won" }
  /** A snake did not move, under rules in which nothing kills. */
  | { type: "blocked"; seat: number }
  /** A head is suddenly on `cell`: it has changed places with the tail, or jumped. */
  | { type: "reversed" | "jumped"; seat: number; cell: number }
  | { type: "walled"; cell: number }
  | { type: "appeared"; kind: ItemKind; cell: number }
  | { type: "took"; seat: number; kind: ItemKind; cell: number; points: number }
  /** The game now runs at this percentage of its speed. */
  | { type: "paced"; pace: number };
