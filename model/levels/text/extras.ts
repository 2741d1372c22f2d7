import { isDirection } from "../../base/geometry.ts";
import { cleanName, graphemes, MAX_NAME_LENGTH } from "../../base/text.ts";
import { type Board, MAX_PORTALS, type Portal } from "../../game/board.ts";
import type { Start } from "../../rules/rule_set.ts";
import { MAX_SEATS } from "../../rules/snake/rule_set.ts";
import { type Line, quoted, wholeNumber } from "./lines.ts";

/** What the `key=value` pairs on a level's size line can say. */
export interface Extras {
  /** The level's name. */
  name?: string;
  /** Whether the edges wrap. */
  wrap: boolean;
  /** The start cells, by seat. */
  starts: Start[];
  /** The apples that clear the level in the campaign. */
  quota?: number;
  /** The portals, if there are any. */
  portals?: Portal[];
}

const MAX_QUOTA = 999;

/** A value is quoted, or runs to a space or to the separator before the next key. */
const PAIR = /(?<![\w-])([a-z][\w-]*)=("(?:[^"]|"")*"|(?:(?![,;][a-z]+=)\S)*)/gi;

/** Reads the extras of a size line. Unknown keys are ignored; a bad value is refused. */
export function parseExtras(line: Line, board: Board): Extras {
  const extras: Extras = { wrap: false, starts: [] };
  for (const [key, value, isUnclosed] of pairsOn(line)) {
    if (key.toLowerCase() === "name" && isUnclosed) {
      throw line.refusal(`${key} cannot be ${quoted(value)}. Expected a closing quote.`);
    }
    addExtra(extras, line, key, value, board);
  }
  return extras;
}

/** The `key=value` pairs on a line, without their quotes. */
export function pairsOn(line: Line): [key: string, value: string, isUnclosed: boolean][] {
  return [...line.content.matchAll(PAIR)].map(([, key, written]) =>
    /^".*"$/s.test(written)
      ? [key, written.slice(1, -1).replaceAll('""', '"'), false]
      : [key, trimSeparators(written), written.startsWith('"')]
  );
}

/** Adds one key's value to some extras. An unknown key is ignored; a bad value is refused. */
export function addExtra(
  extras: Extras,
  line: Line,
  key: string,
  value: string,
  board: Board,
): void {
  const refuse = (expected: string): never => {
    throw line.refusal(`${key} cannot be ${quoted(value)}. Expected ${expected}.`);
  };
  switch (key.toLowerCase()) {
    case "name":
      extras.name = cleanName(value);
      if (!extras.name || graphemes(value.trim().slice(0, 2000)).length > MAX_NAME_LENGTH) {
        refuse(`1 to ${MAX_NAME_LENGTH} characters, in quotes if there are spaces`);
      }
      break;
    case "wrap":
      extras.wrap = /^(yes|true|on|1)$/i.test(value);
      if (!extras.wrap && !/^(no|false|off|0)$/i.test(value)) refuse("yes or no");
      break;
    case "quota":
      extras.quota = wholeNumber(value) ?? 0;
      if (extras.quota < 1 || extras.quota > MAX_QUOTA) refuse(`a number from 1 to ${MAX_QUOTA}`);
      break;
    case "portal":
      extras.portals = [...extras.portals ?? [], parsePortal(value, board, extras, refuse)];
      break;
    case "start":
      extras.starts.push(parseStart(value, board, extras, refuse));
  }
}

function trimSeparators(value: string): string {
  let end = value.length;
  while (end > 0 && ',;"'.includes(value[end - 1])) end--;
  return value.slice(0, end);
}

function parseStart(
  value: string,
  board: Board,
  { starts: earlier, portals = [] }: Extras,
  refuse: (expected: string) => never,
): Start {
  const [column, row, heading = "N", surplus] = value.toUpperCase().split(",");
  const x = wholeNumber(column);
  const y = wholeNumber(row);
  if (x === undefined || y === undefined || !isDirection(heading) || surplus !== undefined) {
    return refuse("x,y,heading with a heading of N, E, S or W, as in start=5,8,E");
  }
  if (!board.isOpen(board.cellAt(x, y))) {
    refuse(
      `a cell with no wall, x from 0 to ${board.width - 1} and y from 0 to ${board.height - 1}`,
    );
  }
  if (earlier.some((other) => other.x === x && other.y === y)) refuse("each start only once");
  if (portals.flat().some((end) => end[0] === x && end[1] === y)) refuse("a cell with no portal");
  if (earlier.length === MAX_SEATS) refuse(`at most ${MAX_SEATS} starts`);
  return { x, y, heading };
}

function parsePortal(
  value: string,
  board: Board,
  { starts, portals = [] }: Extras,
  refuse: (expected: string) => never,
): Portal {
  const numbers = value.split(",").map(wholeNumber);
  const [x1, y1, x2, y2] = numbers.map(Number);
  if (numbers.length !== 4 || numbers.includes(undefined)) {
    refuse("x1,y1,x2,y2, as in portal=2,3,17,3");
  }
  const cells = [board.cellAt(x1, y1), board.cellAt(x2, y2)];
  if (!cells.every((cell) => board.isOpen(cell))) {
    refuse(
      `two cells with no wall, x from 0 to ${board.width - 1} and y from 0 to ${board.height - 1}`,
    );
  }
  const taken = [
    ...starts.map(({ x, y }) => board.cellAt(x, y)),
    ...portals.flat().map((end) => board.cellAt(...end)),
  ];
  if (cells[0] === cells[1] || cells.some((cell) => taken.includes(cell))) {
    refuse("two different cells, with no start or other portal on them");
  }
  if (portals.length === MAX_PORTALS) refuse(`at most ${MAX_PORTALS} portals`);
  return [[x1, y1], [x2, y2]];
}
