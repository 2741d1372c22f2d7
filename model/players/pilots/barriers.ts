import { type Direction, DIRECTIONS } from "../../base/geometry.ts";
import { OFF_BOARD } from "../../game/board.ts";
import { meetingWith, type Piece } from "../../game/pieces.ts";
import type { GameView } from "../../rules/game_manager.ts";

/** The cells that are worth going to: apples, and the pieces that lead to one. */
export function goalsOf({ foods, pieces }: GameView): number[] {
  return [...foods, ...pieces.filter(({ kind }) => kind.leadsToApple)].map(({ cell }) => cell);
}

/** What a game's pieces mean for a route, read from their kinds, so that no pilot names a twist. */
export class Barriers {
  /** For each cell, a bit for each of the four directions in which it is not to be entered. */
  readonly #barred: Uint8Array;
  /** For each cell, the coming move on which a head there is struck, or 0. */
  readonly #strikesAt: Uint8Array;
  #cells: number[] = [];

  /** Serves boards of so many cells. */
  constructor(size: number) {
    this.#barred = new Uint8Array(size);
    this.#strikesAt = new Uint8Array(size);
  }

  /** The cells that have any. */
  get cells(): readonly number[] {
    return this.#cells;
  }

  /** Takes a game as it stands. */
  read(game: GameView): void {
    const { board, pieces, tick } = game;
    for (const cell of this.#cells) this.#barred[cell] = this.#strikesAt[cell] = 0;
    this.#cells = [];
    for (const piece of pieces) {
      const { cell, kind } = piece;
      const forced = kind.steers?.(piece);
      if (kind.strikes) this.#strikesAt[cell] = piece.expiresAt - tick, this.#cells.push(cell);
      if (kind.isFlat && !forced) continue;
      DIRECTIONS.forEach((way, side) => {
        // To be steered is to be kept from the cells on the other three sides.
        if (forced) way !== forced && this.#bar(board.next(cell, way), side);
        else if (!isWorthEntering(game, piece, way)) this.#bar(cell, side);
        if (meetingWith(piece, way) !== "push" || !kind.leadsToApple?.(piece, way)) return;
        // A body that passed in front of it would be in the way of the push.
        DIRECTIONS.forEach((one, other) => one !== way && this.#bar(board.next(cell, way), other));
      });
    }
  }

  /** Whether a cell may be entered in the direction with this index, on a move counted from 1. */
  allows(cell: number, side: number, move: number): boolean {
    return (this.#barred[cell] >> side & 1) === 0 && this.#strikesAt[cell] !== move;
  }

  #bar(cell: number, side: number): void {
    if (cell === OFF_BOARD) return;
    if (this.#barred[cell] === 0) this.#cells.push(cell);
    this.#barred[cell] |= 1 << side;
  }
}

function isWorthEntering(game: GameView, piece: Piece, way: Direction): boolean {
  const { kind, cell } = piece;
  const meeting = meetingWith(piece, way);
  if (meeting !== "push") return meeting === "pass" && (kind.reward?.worth ?? 0) >= 0;
  // A body that is beyond it now will have gone by the time that a far head comes.
  const { board, snakes } = game;
  const isNext = snakes.some(({ head }) => board.next(head, way) === cell);
  return Boolean(kind.leadsToApple?.(piece, way)) &&
    (!isNext || game.isFree(board.next(cell, way)));
}

/** Any move that a snake survives, by trying each: for when no move is one that a pilot likes. */
export function lastResort(game: GameView, seat: number): Direction {
  const { heading } = game.snakes[seat];
  const survives = (way: Direction): boolean => {
    const trial = game.clone();
    trial.turn(way, seat);
    trial.step();
    return !trial.snakes[seat].death;
  };
  return game.pieces.length > 0 && [heading, ...DIRECTIONS].find(survives) || heading;
}
