import { lengthOf } from "../../../model/rules/rule_set.ts";
import { trace } from "../shapes.ts";
import type { Look } from "./look.ts";

const HEALTH = "Eat before your health runs out.";
const HEADS = "Head to head, the longer wins.";

/** What the start card says of each variant that the standard words don't fit. */
export const VARIANT_BLURBS: Readonly<Record<string, string>> = {
  "battlesnake-wrapped": `The edges wrap. ${HEALTH} ${HEADS}`,
  "battlesnake-constrictor":
    "Every snake grows with every move, and none starves. Last the longest.",
  "battlesnake-royale": `${HEALTH} Hatching closes in, and costs 14 more a move. ${HEADS}`,
};

/** Not a twist, but shown as one: what Battlesnake's rules add to a board. A hazard is hatched. */
export const battlesnake: Look = {
  name: "battlesnake",
  blurb: `${HEALTH} ${HEADS}`,
  icon: "M12 20C4 14 3 11 3 9a4.6 4.6 0 0 1 9-1 4.6 4.6 0 0 1 9 1c0 2-1 5-9 11z",
  drawBelow({ pen, palette, game: { board, pieces } }) {
    const points = pieces.map(({ cell }) => board.pointOf(cell));
    pen.save();
    pen.globalAlpha = palette.isPixelated ? 0 : 0.2;
    pen.fillStyle = palette.plan;
    pen.fill(new Path2D(points.map((point) => `M${point}h1v1h-1z`).join("")));
    pen.globalAlpha = palette.isPixelated ? 1 : 0.45;
    pen.lineCap = "butt";
    const hatching = palette.isPixelated ? "m0 1l1-1" : "m0 .5l.5-.5m.5 0l-1 1m.5 0l.5-.5";
    trace(
      pen,
      palette.plan,
      palette.isPixelated ? 0.15 : 0.05,
      new Path2D(points.map((point) => `M${point}${hatching}`).join("")),
    );
    pen.restore();
  },
  react(event, game) {
    if (event.type === "ate") {
      return { tones: [], words: `Length ${lengthOf(game, game.snakes[event.seat])}.` };
    }
    if (event.type !== "appeared") return undefined;
    const safe = [...Array(game.board.size).keys()].filter((cell) =>
      !game.pieces.some((piece) => piece.cell === cell)
    );
    const [from, to] = [safe[0], safe.at(-1)!].map((cell) =>
      game.board.pointOf(cell).map((at) => at + 1)
    );
    return {
      tones: [[180, 90, 0.4, "sawtooth"]],
      words: `The hazard has spread. Safe are columns ${from[0]} to ${to[0]}, rows ${from[1]} to ${
        to[1]
      }.`,
    };
  },
};
