import { type Point, type Size } from "../../../model/base/geometry.ts";
import type { BoardView } from "../../draw/board_view.ts";
import { cameraFor } from "../../draw/camera.ts";
import { centreOf } from "../../draw/shapes.ts";

/** The usual heights, and then every other, for a gap between rows of snakes. */
const DOWN = [0.9, 0.1, 0.7, 0.3, 1, 0, 0.5, ...Array.from({ length: 50 }, (_, at) => at / 50)];

/** Where a card may go, best first, as shares of the room that it leaves across and down. */
const PLACES: readonly Point[] = [0.5, 0.25, 0.75, 0, 1].flatMap((across) =>
  DOWN.map((down): Point => [across, down])
);

/** The most cells of a body, and the most pieces, that a card tries to keep clear of. */
const BODY_CELLS = 12;
const PIECES = 24;

/** The upper-left corner for a card that covers the least of the heads, the apples, the pieces and the bodies. */
export function placeCard(view: BoardView, board: Size, card: Size): Point {
  const { game, tags } = view;
  const { cell, left, top } = cameraFor(view, board, 1);
  const spots: [cell: number, reach: number, weight: number][] = [
    ...game.foods.map((food): [number, number, number] => [food.cell, 0.7, 100]),
    ...game.pieces.slice(0, PIECES).map((piece): [number, number, number] => [piece.cell, 0.7, 60]),
    ...game.snakes.flatMap((snake, seat): [number, number, number][] => {
      if (snake.death && snake.death.tick < game.tick) return [];
      const body = snake.cells().slice(1, BODY_CELLS).map((
        one,
      ): [number, number, number] => [one, 0.5, 1]);
      // Round a head is room for its tag, and for what it is about to hit.
      return [[snake.head, 0.6, 1000], [snake.head, tags?.[seat] ? 3.5 : 1.6, 20], ...body];
    }),
  ];
  const costAt = ([x, y]: Point): number =>
    spots.reduce((cost, [spot, reach, weight]) => {
      const [column, row] = centreOf(game.board, spot);
      const isCovered =
        Math.abs(left + column * cell - x - card.width / 2) < card.width / 2 + reach * cell &&
        Math.abs(top + row * cell - y - card.height / 2) < card.height / 2 + reach * cell;
      return isCovered ? cost + weight : cost;
    }, 0);
  return PLACES.map(([across, down]): Point => [
    Math.round(across * (board.width - card.width)),
    Math.round(down * (board.height - card.height)),
  ]).reduce((best, place) => costAt(place) < costAt(best) ? place : best);
}
