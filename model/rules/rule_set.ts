import type { Direction } from "../base/geometry.ts";
import type { Layout } from "../game/board.ts";
import type { PieceKind } from "../game/pieces.ts";
import type { Position, Stage } from "../game/position.ts";
import type { Rules } from "../game/rules.ts";
import type { SnakeView } from "../game/snake.ts";
import type { PuzzlePiece } from "./puzzle/pieces.ts";
import type { Twist } from "./twists/twist.ts";

/** Where a snake's head begins, and which way it faces. */
export interface Start {
  /** The column. */
  readonly x: number;
  /** The row. */
  readonly y: number;
  /** The direction of its first move. */
  readonly heading: Direction;
  /** In a puzzle that gives its snakes' lengths: that of the one which starts here. */
  readonly length?: number;
}

/** What a game is set up from. */
export interface StartingBoard extends Layout {
  /** What it is called. */
  readonly name: string;
  /** Chosen starts, by seat. Seats without one get a start by rule. */
  readonly starts: readonly Start[];
  /** Its pieces, if it is a puzzle. One of them is the exit. */
  readonly puzzle?: readonly PuzzlePiece[];
}

/** What a rule set judges of a match's setup. */
export interface RuleChoices {
  /** The level. */
  readonly board: StartingBoard;
  /** The number of snakes. */
  readonly seats: number;
  /** Whether it has any twist or option. */
  readonly hasVariant: boolean;
}

/** Who and what a game starts with. */
export interface Seating {
  /** The number of snakes. */
  readonly seats: number;
  /** The number of the start that the first seat gets. */
  readonly shift: number;
  /** The twists in force. */
  readonly twists: readonly Twist[];
}

/** Rules under which a snake has health, which is the steps that it has left to eat in. */
export interface Health {
  /** What ending a move on a hazard costs. */
  readonly hazardDamage: number;
  /** Whether snakes grow at every step, and so never lose any. */
  readonly alwaysGrows: boolean;
}

/** One way to play: Snake's own, peaceful, a puzzle's, or one of Battlesnake's. */
export interface RuleSet {
  /** What replays and the command line call it. */
  readonly name: string;
  /** The game that it is a form of. */
  readonly family: "snake" | "puzzle" | "battlesnake";
  /** The most snakes in a game. */
  readonly maxSeats: number;
  /** What it can put on a board besides snakes and apples. */
  readonly kinds: readonly PieceKind[];
  /** Whether a turn straight back is ignored, or is left to the step to judge. */
  readonly reversing: "ignored" | "judged";
  /** Whether a step moves only the snake that was last turned. */
  readonly movesOne?: boolean;
  /** Whether anything can kill a snake. */
  readonly kills: boolean;
  /** Whether growth is a tail stacked on one cell: it comes after the move, and counts as length at once. */
  readonly stacksTail: boolean;
  /** How health works, if snakes have any. */
  readonly health?: Health;
  /** A mode's numbers, as it plays by them. */
  rules(base: Rules): Rules;
  /** What it takes of a level's board. */
  layoutOf(level: Layout): Layout;
  /** Why it can't play a setup, if it can't. */
  validate(choices: RuleChoices): string | undefined;
  /** Puts the snakes, the apples and the pieces on an empty board. */
  start(position: Position, level: StartingBoard, seating: Seating): void;
  /** The parts of a step, in order. */
  stages(twists: readonly Twist[]): readonly Stage[];
  /** Where moves can be refused: the cell that refuses the coming one, which then is no step. */
  refusal?(position: Position): number | undefined;
}

/** The length that decides a meeting of heads. */
export function lengthOf({ ruleSet }: { ruleSet: RuleSet }, { length, owed }: SnakeView): number {
  return ruleSet.stacksTail ? length + owed : length;
}

/** Whether a snake can go on after turning straight back: it has no neck, and the rules let it try. */
export function canTurnBack({ ruleSet }: { ruleSet: RuleSet }, { length }: SnakeView): boolean {
  return ruleSet.reversing === "judged" && length === 1;
}
