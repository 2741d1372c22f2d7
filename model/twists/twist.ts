import type { Board } from "../board.ts";
import type { Food, FoodTraits } from "../food.ts";
import type { Direction } from "../geometry.ts";
import type { Random } from "../random.ts";
import type { Rules } from "../rules.ts";
import type { SnakeView } from "../snake.ts";
import type { GameEvent } from "../step/events.ts";
import type { Item, ItemKind } from "./items.ts";

/** What a twist may see of a game, and the few things that it may do to it. */
export interface World {
  /** The rules in force. */
  readonly rules: Rules;
  /** The board, with any walls that have been added. */
  readonly board: Board;
  /** The number of steps played. */
  readonly tick: number;
  /** The snakes, living and dead, by seat. */
  readonly snakes: readonly SnakeView[];
  /** The apples. */
  readonly foods: readonly Food[];
  /** The other things to pick up. */
  readonly items: readonly Item[];
  /** Whether a snake could enter the cell. */
  isFree(cell: number): boolean;
  /** Whether there is nothing at all on the cell. */
  isEmpty(cell: number): boolean;
  /** A random empty cell that a snake can reach and that passes a test, if one is found. */
  pickCell(random: Random, accepts?: (cell: number) => boolean): number | undefined;
  /** Makes an empty cell a wall. */
  setWall(cell: number): void;
  /** Puts an item on an empty cell. */
  putItem(kind: ItemKind, cell: number): void;
  /** Gives an apple more traits, and moves it if `cell` is another, empty one. */
  changeFood(food: Food, traits: FoodTraits, cell?: number): void;
  /** Takes an apple off the board. */
  takeFood(food: Food): void;
  /** Makes a snake's tail its head. */
  reverse(seat: number, heading: Direction): void;
  /** Moves a snake's head on to any empty cell. The body follows through. */
  jump(seat: number, cell: number, heading: Direction): void;
  /** Chooses a snake's next move, unless its player chooses another. */
  steer(seat: number, direction: Direction): void;
  /** Cuts a snake down to a length, and cancels the growth that it is owed. */
  shorten(seat: number, length: number): void;
  /** Sets the game's speed, and what its apples are worth, as a percentage. */
  setPace(pace: number): void;
}

/** A change to the rules that combines with any other. It keeps no state of its own. */
export interface Twist {
  /** What replays and the command line call it. */
  readonly name: string;
  /** Picks its own random numbers, so that it never moves another's draws. */
  readonly stream: number;
  /** Whether it moves heads, apples or walls, so that a pilot can't plan far ahead. */
  readonly upsetsPlans?: boolean;
  /** Whether its games stay out of the high scores. */
  readonly isUnranked?: boolean;
  /** Its changes to the rules. */
  rules?(base: Rules): Rules;
  /** Acts once the snakes have moved, and before new apples appear. */
  afterStep?(world: World, events: readonly GameEvent[], random: Random): void;
  /** Acts once new apples have appeared. */
  afterStock?(world: World, random: Random): void;
}
