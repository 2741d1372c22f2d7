import { InputError } from "../../base/input_error.ts";
import type { Wall } from "../../game/wall.ts";
import type { Level } from "../level.ts";
import { findPicture } from "./find_picture.ts";
import { everyLine, type Line } from "./lines.ts";
import { PUZZLE_KEYS } from "./puzzle_text.ts";
import { parseLevel } from "./reader.ts";
import { parseWrittenLevel } from "./stored_level.ts";
import { KEYS, takeExtras, type TypedExtra } from "./typed_extras.ts";
import { formatLevel } from "./writer.ts";

const SIZE = /^[\s,;"]*[+\d.]+[\s,;"x×]+[+\d.]+"?/i;
const WALL = /^(?:[\s,;"]*[^\s,;"]+){4}"?/;

/** Matches any of some keys, with its value. */
function pairsOf(keys: readonly string[]): RegExp {
  const value = String.raw`"(?:[^"]|"")*"|(?:(?![,;][a-z]+=)\S)*`;
  return new RegExp(String.raw`(?<![\w-])(?:${keys.join("|")})=(?:${value})`, "gi");
}

/** A wall's line, with what its author wrote above it and after it. */
interface WallNotes {
  readonly wall: Wall;
  readonly above: readonly string[];
  readonly after: string;
}

/**
 * The text of a level, with all that was written in an older text besides the level itself: titles,
 * comments, unknown keys and notes. A wall's notes go to the wall that covers it now, if one does.
 */
export function rewriteLevel(old: string, level: Level): string {
  if (!isBasic(old)) return notesIn(old) + formatLevel(level);
  const { walls, puzzle } = parseWrittenLevel(old, "level");
  const lines = everyLine(old.trimEnd(), "level");
  const texts = lines.map(({ text }) => text);
  // Every line with a number after the size line is a wall.
  const [size, ...wallLines] = lines.flatMap((line, index) => line.hasNumber ? [index] : [])
    .slice(-walls.length - 1);
  const notes = wallLines.map((index, i): WallNotes => ({
    wall: walls[i],
    above: texts.slice((wallLines[i - 1] ?? size) + 1, index),
    after: remainder(texts[index], lines[index].content.replace(WALL, ""), lines[index]),
  })).filter(({ above, after }) => above.length > 0 || after !== "");
  const byWall = new Map<Wall | undefined, WallNotes[]>();
  for (const note of notes) {
    const heir = heirOf(note.wall, level.walls);
    byWall.set(heir, [...byWall.get(heir) ?? [], note]);
  }
  const extras = lines[size].content.replace(SIZE, "").replace(
    pairsOf([...KEYS, ...puzzle || level.puzzle ? PUZZLE_KEYS : []]),
    "",
  );
  return [
    ...texts.slice(0, size),
    joined(
      formatLevel({ ...level, walls: [] }).trimEnd(),
      remainder(texts[size], extras, lines[size]),
    ),
    ...level.walls.flatMap((wall) => {
      const own = byWall.get(wall) ?? [];
      return [
        ...own.flatMap(({ above }) => above),
        joined(String(wall), ...own.map(({ after }) => after)),
      ];
    }),
    ...(byWall.get(undefined) ?? []).flatMap((
      { above, after },
    ) => [...above, ...after ? [asComment(after)] : []]),
    ...texts.slice((wallLines.at(-1) ?? size) + 1),
    "",
  ].join("\n");
}

/** Whether a text is all in the basic format, and so means the same once it is stored. */
function isBasic(text: string): boolean {
  try {
    return formatLevel(parseWrittenLevel(text, "level")) ===
      formatLevel(parseLevel(text, "level").level);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The lines of a text in another form that are neither picture, walls nor extras, as comments. */
function notesIn(text: string): string {
  const lines = everyLine(text, "level");
  const extras: TypedExtra[] = [];
  const rows = new Set(
    findPicture(lines.map((line) => takeExtras(line, extras, () => {})), () => {})?.rows.map((
      { number },
    ) => number),
  );
  for (const { line } of extras) rows.add(line.number);
  return lines.filter(({ number, text }) =>
    !rows.has(number) && /\p{L}/u.test(text) && !/^(start|end)$/.test(text)
  )
    .map(({ text }) => `${asComment(text.trim())}\n`).join("");
}

/** A level's text in the basic format, with its name in it. A text that is so already is left as it is. */
export function withName(text: string, level: Level): string {
  const isNamed = ["a", "b"].every((source) => parseLevel(text, source).level.name === level.name);
  return isNamed && isBasic(text) ? text : rewriteLevel(text, level);
}

/** What is left of a line's content, and then its comment. */
function remainder(text: string, rest: string, { content }: Line): string {
  return joined(
    /[^\s,;"]/.test(rest) ? rest.replace(/^[\s,;]+/, "").trim() : "",
    text.slice(content.length),
  );
}

function heirOf(old: Wall, walls: readonly Wall[]): Wall | undefined {
  const touching = walls.filter(({ x1, y1, x2, y2 }) =>
    x1 <= old.x2 && old.x1 <= x2 && y1 <= old.y2 && old.y1 <= y2
  );
  const shared = ({ x1, y1, x2, y2 }: Wall): number =>
    (Math.min(x2, old.x2) - Math.max(x1, old.x1) + 1) *
    (Math.min(y2, old.y2) - Math.max(y1, old.y1) + 1);
  return touching.sort((a, b) => shared(b) - shared(a))[0];
}

function joined(...parts: string[]): string {
  return parts.filter(Boolean).join(" ");
}

function asComment(note: string): string {
  return /^(#|\/\/)/.test(note) ? note : `# ${note}`;
}
