import { Wall } from "../../game/wall.ts";
import { type Line, quoted, type Refuse, stopAtFirst, type Warn, wholeNumber } from "./lines.ts";

const EXPECTED = "A wall is four whole numbers: x1 y1 x2 y2.";

/**
 * The walls that some lines describe. Where the usual reading does not fit the board, another is
 * used only if it is the only one that does, and never without a warning.
 */
export function wallsOn(
  all: readonly Line[],
  width: number,
  height: number,
  warn: Warn,
  refuse: Refuse = stopAtFirst,
): Wall[] {
  const fits = (wall: Wall): boolean => wall.fits(width, height);
  const written: Wall[] = [];
  const lines = all.filter((line) => {
    const wall = readWall(line);
    return typeof wall === "string" ? refuse(line.refusal(wall)) : written.push(wall);
  });
  const misfit = written.findIndex((wall) => !fits(wall));
  if (misfit < 0) return written;

  const swapped = written.map((wall) => wall.ordered());
  const byAxis = written.map(({ x1, y1, x2, y2 }) => new Wall(x1, x2, y1, y2));
  const outside = swapped.findIndex((wall) => !fits(wall));
  const byAxisFits = byAxis.every(fits);
  if (outside >= 0 && !byAxisFits) {
    const problem = `this wall is outside the ${width}x${height} board. ` +
      `Expected x from 0 to ${width - 1} and y from 0 to ${height - 1}.`;
    return swapped.filter((wall, index) => fits(wall) || refuse(lines[index].refusal(problem)));
  }
  if (outside >= 0) {
    warn(lines[outside].warning(
      "the walls fit the board only in the order x1 x2 y1 y2, so all were read that way. " +
        "The usual order is x1 y1 x2 y2.",
    ));
    return byAxis;
  }
  if (byAxisFits) {
    throw lines[misfit].refusal(
      `this can be read two ways: as x1 y1 x2 y2 with its corners the wrong way round ` +
        `(write "${swapped[misfit]}"), or as x1 x2 y1 y2 (write "${byAxis[misfit]}"). ` +
        "Expected the upper-left corner, then the lower-right one.",
    );
  }
  const others = written.filter((wall) => !fits(wall)).length - 1;
  warn(lines[misfit].warning(
    `the corners are the wrong way round, and were swapped to "${swapped[misfit]}"` +
      (others > 0 ? `; likewise on ${others} more.` : "."),
  ));
  return swapped;
}

/** The wall on a line, or what is wrong with it. */
function readWall(line: Line): Wall | string {
  const fields = line.fields().slice(0, 4);
  const numbers = fields.map(wholeNumber);
  const stray = numbers.indexOf(undefined);
  const [x1, y1, x2, y2] = numbers as number[];
  if (stray >= 0) return `${quoted(fields[stray])} is not a whole number. ${EXPECTED}`;
  return fields.length < 4
    ? `too few numbers (${fields.length}). ${EXPECTED}`
    : new Wall(x1, y1, x2, y2);
}
