import { type Direction, OFFSETS } from "../../model/base/geometry.ts";
import type { Board } from "../../model/game/board.ts";
import type { Overlay } from "./board_view.ts";
import { angleOf, centreOf, placed, trace } from "./shapes.ts";

/** An arrow that leads out of a cell. */
export function arrowFrom(board: Board, cell: number, way: Direction): Overlay {
  const [x, y] = centreOf(board, cell);
  const [dx, dy] = OFFSETS[way];
  return (pen, palette) =>
    placed(pen, [x + dx * 0.85, y + dy * 0.85], angleOf(way), 1, () => {
      const arrow = new Path2D("M-.25 0H.25M.03-.22L.25 0L.03.22");
      trace(pen, "black", 0.22, arrow);
      trace(pen, palette.gold, 0.12, arrow);
    });
}

/** A line along the side of a cell that can't be crossed. */
export function barrierAt(board: Board, cell: number, way: Direction): Overlay {
  return (pen, palette) =>
    placed(
      pen,
      centreOf(board, cell),
      angleOf(way),
      1,
      () => trace(pen, palette.alarm, 0.1, new Path2D("M.52-.3v.6")),
    );
}

/** A frame round a cell: in the colour of an eye for one that is looked at, or of alarm for one in the way. */
export function frameRound(board: Board, cell: number, colour: "eye" | "alarm"): Overlay {
  return (pen, palette) => {
    const [x, y] = board.pointOf(cell);
    const frame = new Path2D();
    frame.roundRect(x + 0.05, y + 0.05, 0.9, 0.9, 0.2);
    trace(pen, palette.pupil, 0.13, frame);
    trace(pen, palette[colour], 0.07, frame);
  };
}
