import { eastAsianWidth } from "get-east-asian-width";
import { graphemes } from "../../../model/base/text.ts";

/** The columns that text takes up in a terminal. */
function displayWidth(text: string): number {
  return graphemes(text).reduce((width, character) => width + characterWidth(character), 0);
}

function characterWidth(character: string): number {
  if (/\p{Emoji_Presentation}|\p{Emoji}\ufe0f/u.test(character)) return 2;
  // A syllable of an Indic script is one character of several letters, each with its own column.
  const letters = character.normalize().replace(/[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/gu, "");
  return [...letters].reduce((width, letter) => width + eastAsianWidth(letter.codePointAt(0)!), 0);
}

/** Lines with their cells in columns. `alignment` has an `l` or an `r` for each column. */
export function formatColumns(rows: readonly (readonly string[])[], alignment: string): string[] {
  const widths = [...alignment].map((_, i) => Math.max(...rows.map((row) => displayWidth(row[i]))));
  return rows.map((row) =>
    row.map((cell, i) => {
      const padding = " ".repeat(widths[i] - displayWidth(cell));
      return alignment[i] === "r" ? padding + cell : cell + padding;
    }).join("  ").trimEnd()
  );
}
