import { type Point, type Size } from "../../../model/base/geometry.ts";
import type { BoardView } from "../../draw/board_view.ts";
import { cameraFor } from "../../draw/camera.ts";
import { centreOf } from "../../draw/shapes.ts";
import { placeTags } from "../../draw/tags.ts";

/** The usual heights, and then every other, for a gap between rows of snakes. */
const DOWN = [0.9, 0.1, 0.7, 0.3, 1, 0, 0.5, ...Array.from({ length: 50 }, (_, at) => at / 50)];

/** Where a card may go, best first, as shares of the room that it leaves across and down. */
const PLACES: readonly Point[] = [0.5, 0.25, 0.75, 0, 1].flatMap((across) =>
  DOWN.map((down): Point => [across, down])
);

/** The most cells of a body, and the most pieces, that a card tries to keep clear of. */
const BODY_CELLS = 12;
const PIECES = 24;

/** Something to keep clear of, in cell units: its middle, how far it reaches across and down, and how much it matters. */
type Spot = readonly [at: Point, across: number, down: number, weight: number];

function spotsIn(view: BoardView): Spot[] {
  const { board, foods, pieces, snakes, tick } = view.game;
  const round = (
    cell: number,
    reach: number,
    weight: number,
  ): Spot => [centreOf(board, cell), reach, reach, weight];
  const shown = snakes.filter(({ death }) => !death || death.tick === tick);
  return [
    ...foods.map(({ cell }) => round(cell, 0.7, 100)),
    ...pieces.slice(0, PIECES).map(({ cell }) => round(cell, 0.7, 60)),
    ...shown.map(({ head }) => round(head, 0.6, 1000)),
    // Round a head is what it is about to hit.
    ...shown.map(({ head }) => round(head, 1.6, 20)),
    ...shown.flatMap((snake) =>
      snake.cells().slice(1, BODY_CELLS).map((cell) => round(cell, 0.5, 1))
    ),
    ...placeTags(view).map((
      { at: [x, y], reach, size },
    ): Spot => [[x, y - size / 4], reach, size / 3, 150]),
  ];
}

/** The upper-left corner for a card that covers the least of the heads, their names, the apples, the pieces and the bodies. */
export function placeCard(view: BoardView, board: Size, card: Size): Point {
  const { cell, left, top } = cameraFor(view, board, 1);
  const spots = spotsIn(view);
  const costAt = ([x, y]: Point): number =>
    spots.reduce((cost, [[column, row], across, down, weight]) => {
      const isCovered =
        Math.abs(left + column * cell - x - card.width / 2) < card.width / 2 + across * cell &&
        Math.abs(top + row * cell - y - card.height / 2) < card.height / 2 + down * cell;
      return isCovered ? cost + weight : cost;
    }, 0);
  return PLACES.map(([across, down]): Point => [
    Math.round(across * (board.width - card.width)),
    Math.round(down * (board.height - card.height)),
  ]).reduce((best, place) => costAt(place) < costAt(best) ? place : best);
}
