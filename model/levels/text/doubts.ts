// Lines that the basic format reads, but perhaps not as they were meant.
import { InputError } from "../../base/input_error.ts";
import { startsAsJson, whatElseIsText } from "../../base/json_text.ts";
import { printable, UNDECODED } from "../../base/text.ts";
import { MAX_CELLS } from "../../game/board.ts";
import { Wall } from "../../game/wall.ts";
import type { Outline } from "./basic_level.ts";
import { type Line, type Warn, wholeNumber } from "./lines.ts";

const GROUPED = /^\d{1,3}(\.\d{3})+$/;

/** Refuses a file that is of another kind altogether. */
export function refuseOtherKinds(text: string, source: string): void {
  const refusal = (problem: string): InputError =>
    new InputError(`${printable(source)}: ${problem}`, 1);
  // deno-lint-ignore no-control-regex
  if (/[\0-\x06\x0e-\x19]/.test(text)) {
    throw refusal("this is not a text file. Save it as plain text, in UTF-8.");
  }
  if (/^\s*\{\\rtf/.test(text)) {
    throw refusal(
      "this is rich text (RTF). Save it as plain text: in TextEdit, choose Format, then Make Plain Text.",
    );
  }
  if (startsAsJson(text)) throw refusal(`this is JSON, not a level.${whatElseIsText(text)}`);
}

/** Among the numbers that start a line, what Windows-1252 has besides ASCII only parts them: a hard space or a ×. */
export function withNumbersParted(line: Line): Line {
  const numbers = /^[\s\d,;"\ufffd]*/.exec(line.text)![0];
  if (!numbers.includes(UNDECODED) || !/\d/.test(numbers)) return line;
  return line.rewritten(numbers.replaceAll(UNDECODED, " ") + line.text.slice(numbers.length));
}

/** Refuses a size that would be another if its dots or commas parted thousands. */
export function refuseGroupedSize(line: Line): void {
  const words = line.content.trim().split(/\s*[x×]\s*|\s+/i).slice(0, 2);
  const isGrouped = (word: string): boolean => GROUPED.test(word.replaceAll(",", "."));
  const [width, height] = words.map((word) =>
    Number(isGrouped(word) ? word.replace(/[.,]/g, "") : word)
  );
  if (!words.some(isGrouped) || !(width * height <= MAX_CELLS)) return;
  throw line.refusal(
    `this size can be read two ways. Write it with digits alone, as in "${width} ${height}".`,
  );
}

/** Warns of the first wall line that seems to hold a second wall, or a number in the thousands. */
export function doubtWalls(
  lines: readonly Line[],
  { width, height, line: sizeLine }: Outline,
  warn: Warn,
): void {
  const walls = lines.filter(({ number, content }) =>
    number > sizeLine.number && content.length > 10
  );
  const double = walls.find((line) => {
    const [x1, y1, x2, y2] = line.fields().slice(4, 8).map((field) => wholeNumber(field) ?? NaN);
    return new Wall(x1, y1, x2, y2).fits(width, height);
  });
  if (double) {
    warn(
      double.warning("only the first four numbers were read. Give each wall a line of its own."),
    );
  }
  const isThousands = (field: string): boolean =>
    GROUPED.test(field) && Number(field) > 0 &&
    Number(field.replaceAll(".", "")) < Math.max(width, height);
  const grouped = walls.find((line) =>
    line.content.includes(".") && line.fields().slice(0, 4).some(isThousands)
  );
  if (grouped) {
    warn(
      grouped.warning("the dot was read as a decimal point. Write thousands with digits alone."),
    );
  }
}
