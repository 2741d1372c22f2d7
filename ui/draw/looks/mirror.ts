import { MIRROR, reflected } from "../../../model/rules/twists/mirror.ts";
import type { Palette } from "../palette.ts";
import { placed, TURN } from "../shapes.ts";
import { drawSnake } from "../snake.ts";
import type { Look } from "./look.ts";
import { whereIs } from "./where.ts";

/** How much shows of a part that is only a picture, and can't hurt. */
const FAINT = 0.25;

/** The pattern of a reflection: one line, like a glint. Whoever has that gets bands. */
const GLINT = 2;
const BANDS = 1;

function silvered(palette: Palette): Palette {
  const silver = (colour: string): string =>
    palette.isPixelated ? colour : `color-mix(in srgb,${colour} 25%,${palette.stone})`;
  const skins = palette.skins.map((skin) => ({
    ...skin,
    body: silver(skin.body),
    side: palette["wall-side"],
    pattern: skin.pattern === GLINT ? BANDS : GLINT,
  }));
  return { ...palette, skins };
}

/** The second snake is the first, drawn again in silver and turned half round. */
export const mirror: Look = {
  name: "mirror",
  blurb: "Your reflection eats too. Don't hit it.",
  icon: "M12 3v3m0 4v4m0 4v3M3 7h5v9M21 17h-5V8",
  deaths: { mirror: "ran into a reflection" },
  drawBelow({ pen, palette, game: { board, snakes, pieces, tick }, glide }) {
    const { width, height } = board;
    const colours = silvered(palette);
    const firm = new Set(pieces.flatMap(({ kind, cell }) => kind === MIRROR ? [cell] : []));
    snakes.forEach((snake, seat) => {
      if (snake.death && snake.death.tick < tick) return;
      const gaps = snake.cells().filter((cell) => !firm.has(reflected(board, cell)))
        .map((cell) => `M${board.pointOf(cell)}h1v1h-1z`).join("");
      const pose = { seat, glide: snake.death || snake.blockedAt === tick ? 1 : glide };
      const drawWithin = (area: string, alpha: number): void =>
        placed(pen, [width, height], TURN / 2, 1, () => {
          pen.clip(new Path2D(area), "evenodd");
          pen.globalAlpha = alpha;
          drawSnake(pen, board, snake, pose, colours);
        });
      drawWithin(`M0 0H${width}V${height}H0z${gaps}`, 1);
      if (gaps) drawWithin(gaps, FAINT);
    });
  },
  react(event, game, listener) {
    if (event.type === "appeared" && event.kind === MIRROR.name) {
      return { tones: [], words: `Reflection ${whereIs(game, event.cell, listener)}.` };
    }
    const isItsBite = event.type === "ate" &&
      event.cell === reflected(game.board, game.snakes[event.seat].head);
    return isItsBite
      ? { tones: [[1320, 660, 0.16, "sine", 0.12]], words: "Your reflection ate." }
      : undefined;
  },
};
