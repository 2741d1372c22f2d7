// A reading accounts for the whole file, or it is refused.
import type { Line, Warn } from "../level_lines.ts";

/** More lines of words than this, in a file with no wall, are more than its title and labels. */
const MAX_LABELS = 4;

const HINT =
  "Expected walls as x1 y1 x2 y2, or a picture alone, with # or X for wall and . for floor.";

/** Refuses a file of a size and walls if what it has besides is a drawing, or is most of it and there is no wall. */
export function accountFor(lines: readonly Line[], sizeLine: Line, warn: Warn): void {
  const isWall = (line: Line): boolean => line.number > sizeLine.number && line.hasNumber;
  const skipped = lines.filter((line) => line.number !== sizeLine.number && !isWall(line));
  const hasWalls = lines.some(isWall), words = skipped.filter((line) => !line.isEmpty);
  const rows = skipped.filter((line) =>
    !line.hasWord && !/\d/.test(line.text) && /[^\s,;"]/.test(line.text)
  );
  const drawing = rows.filter((row, index) => {
    const next = rows[index + 1];
    if (!next || lines.slice(row.number, next.number - 1).some(({ text }) => text.trim() !== "")) {
      return false;
    }
    // A rule or a banner repeats one character.
    return new Set(row.text.trim() + next.text.trim()).size > 1 || !hasWalls && !row.isEmpty;
  });
  // Among walls, a row that begins with # has always been a comment.
  if (drawing.some((row) => !hasWalls || !row.isEmpty)) {
    throw drawing[0].refusal(`this looks like a drawing, but can't be read as one. ${HINT}`);
  }
  if (drawing[0]) {
    warn(drawing[0].warning("this picture was skipped, as the file has wall lines too."));
  }
  if (!hasWalls && words.length > MAX_LABELS) {
    throw words[0].refusal(
      `most of the file, from here on, would be skipped, and the rest gives no wall. ${HINT}`,
    );
  }
}
