import { count, printable } from "../../../model/base/text.ts";

/** Where a student's boards first differ from the right ones, or undefined. Blank lines don't count. */
export function firstDifference(
  boards: readonly (readonly string[])[],
  text: string,
): string | undefined {
  const lines = text.split(/\r\n?|\n/).map((line, index) => ({
    row: line.trimEnd(),
    number: index + 1,
  }))
    .filter(({ row }) => row !== "");
  const shown = (glyph: string | undefined): string =>
    glyph === undefined ? "nothing" : `"${printable(glyph)}"`;
  let next = 0;
  for (const [step, rows] of boards.entries()) {
    for (const [y, right] of rows.entries()) {
      const line = lines[next++];
      if (!line) {
        return `Step ${step}: the file ends ${
          y === 0 ? "before this board" : `after ${count(y, "row")} of this board`
        }.`;
      }
      if (line.row === right) continue;
      const theirs = [...line.row.slice(0, right.length + 2)];
      const x = [...right, undefined].findIndex((glyph, x) => glyph !== theirs[x]);
      return [
        `Step ${step}, cell ${x},${y}: expected ${shown(right[x])}, but line ${line.number} has ${
          shown(theirs[x])
        }.`,
        `  expected  ${right}`,
        `  found     ${printable(theirs.join(""))}`,
        `            ${" ".repeat(x)}^`,
      ].join("\n");
    }
  }
  return lines[next] &&
    `The game ends at step ${boards.length - 1}, but the file goes on at line ${
      lines[next].number
    }.`;
}
