// Whether a puzzle refuses a move, and why.
import { type Direction, DIRECTIONS, opposite } from "../../model/base/geometry.ts";
import { type Board, OFF_BOARD } from "../../model/game/board.ts";
import type { GameEvent } from "../../model/game/events.ts";
import type { GameView } from "../../model/rules/game_manager.ts";
import type { Move } from "../../model/rules/puzzle/moves.ts";
import { KINDS } from "../../model/rules/puzzle/pieces.ts";
import { seatOn } from "../../model/rules/puzzle/snakes.ts";

/** What stops a move. */
export interface Obstacle {
  /** The cell of the head or the crate that can't go on. */
  readonly from: number;
  /** The cell that it can't enter, or `OFF_BOARD`. */
  readonly cell: number;
  readonly way: Direction;
  /** Why, as a sentence. */
  readonly words: string;
}

/** The events of a move, if it is refused. */
export function refusalOf(game: GameView, { seat, way }: Move): readonly GameEvent[] | undefined {
  const trial = game.clone();
  trial.turn(way, seat);
  const events = trial.step();
  return trial.tick > game.tick ? undefined : events;
}

/** Whether a move from one cell to another goes through a portal. */
export function isThroughPortal(board: Board, from: number, to: number): boolean {
  return to !== OFF_BOARD && board.distance(from, to) !== 1;
}

/** What is said when every move is refused. */
export const NO_MOVE_LEFT = "No move is left. Undo, and try another way.";

/** Whether every move of every snake is refused, in a puzzle that is not solved. */
export function isStuck(game: GameView): boolean {
  return game.status === "playing" &&
    game.snakes.every((_, seat) => DIRECTIONS.every((way) => refusalOf(game, { seat, way })));
}

/** What stops a move that is refused. */
export function obstacleTo(game: GameView, { seat, way }: Move): Obstacle {
  const { board, pieces } = game;
  const { head, heading, tail } = game.snakes[seat];
  const ahead = board.next(head, way);
  if (way === opposite(heading)) {
    return { from: head, cell: ahead, way, words: "A snake can't turn straight back." };
  }
  const isPush = pieces.some(({ kind, cell }) => kind === KINDS.crate && cell === ahead);
  const from = isPush ? ahead : head;
  const cell = board.next(from, way);
  const where = isThroughPortal(board, from, cell) ? ", beyond the portal" : "";
  const words = isPush && cell === tail
    ? `Only the head can follow the tail: a crate can't${where}.`
    : `${nameOfObstacle(game, seat, cell)} ${
      isPush ? "stops the crate" : "is in the way"
    }${where}.`;
  return { from, cell, way, words };
}

function nameOfObstacle({ board, snakes, pieces }: GameView, seat: number, cell: number): string {
  if (cell === OFF_BOARD) return "The edge";
  if (board.isWall(cell)) return "A wall";
  const owner = seatOn(snakes, cell);
  if (owner >= 0) return owner === seat ? "Your own body" : `Snake ${owner + 1}`;
  const piece = pieces.find((one) => one.cell === cell && !one.kind.isFlat);
  return piece ? `A ${piece.kind.name}` : "An apple";
}
