// Where the names of the snakes go, before a round of Versus.
import type { Point } from "../../model/base/geometry.ts";
import type { BoardView } from "./board_view.ts";
import { centreOf, headPoint } from "./shapes.ts";

/** In cells, at a size of 1: about the width of a letter, and the height of a capital. */
const LETTER_WIDTH = 0.42;
const LETTER_HEIGHT = 0.5;

/** A name on the board, in cell units. */
interface Tag {
  readonly seat: number;
  readonly text: string;
  readonly size: number;
  /** The middle of its baseline. */
  readonly at: Point;
  /** Half its width. */
  readonly reach: number;
}

/** Each name, beside its snake's head where it hides the least: no head, and if it can be, no other name, apple or body. */
export function placeTags({ game, glide, tags: names = [] }: BoardView): Tag[] {
  if (!names.some(Boolean)) return [];
  const { board, snakes, foods } = game;
  const size = Math.min(1.3, board.width / 14);
  const heads = snakes.map(({ head }) => centreOf(board, head));
  const others = [
    ...foods.map(({ cell }) => cell),
    ...snakes.flatMap((snake) => snake.cells().slice(1, 9)),
  ].map((cell) => centreOf(board, cell));
  const tags: Tag[] = [];
  const cost = (tag: Tag): number => {
    const [x, base] = tag.at;
    const covers = ([left, top]: Point): boolean =>
      Math.abs(left - x) < tag.reach + 0.4 &&
      Math.abs(top - base + size * LETTER_HEIGHT / 2) < size * LETTER_HEIGHT / 2 + 0.45;
    const overlaps = ({ at, reach }: Tag): boolean =>
      Math.abs(at[0] - x) < reach + tag.reach &&
      Math.abs(at[1] - base) < 1.5 * size * LETTER_HEIGHT;
    return 9 * heads.filter(covers).length + 3 * tags.filter(overlaps).length +
      others.filter(covers).length;
  };
  for (const [seat, text] of names.entries()) {
    const snake = snakes[seat];
    if (!text || snake.death) continue;
    const [x, y] = headPoint(game, snake, glide);
    const reach = size * LETTER_WIDTH * text.length / 2;
    const above = -0.6;
    const below = 0.6 + size * LETTER_HEIGHT;
    // A snake that faces up or down has its name behind it, if it has a body yet.
    const behind = { N: below + 2, E: above, S: above - 2, W: above }[snake.heading];
    const heights = snake.length > 1 ? [behind, above, below] : [above, below];
    const choices = [0, -1, 1].flatMap((side) =>
      heights.map((down): Tag => {
        const left = Math.max(reach, Math.min(x + side * reach, board.width - reach));
        const base = Math.max(size * LETTER_HEIGHT, Math.min(y + down, board.height - 0.2));
        return { seat, text, size, reach, at: [left, base] };
      })
    );
    tags.push(choices.reduce((best, one) => cost(one) < cost(best) ? one : best));
  }
  return tags;
}
