import { type Level, levelIdentity } from "../model/levels/level.ts";
import type { Variant } from "../model/rules/twists/variant.ts";
import { levelNamed } from "./level_names.ts";

/** The medals, least first. */
export const MEDALS = ["bronze", "silver", "gold"] as const;

/** One of those. */
export type Medal = typeof MEDALS[number];

/** The apples that earn each medal. */
export type Goals = readonly [bronze: number, silver: number, gold: number];

/** `deno task bench medals` measures these. */
const GOALS: Readonly<Record<string, Goals>> = {
  box: [13, 23, 33],
  meadow: [21, 32, 45],
  pillars: [6, 16, 31],
  bars: [10, 17, 36],
  corners: [10, 22, 42],
  cross: [6, 14, 27],
  smile: [5, 12, 26],
  gates: [5, 12, 24],
  rooms: [7, 10, 19],
  horseshoe: [7, 21, 26],
  orchard: [12, 19, 39],
  lanes: [4, 15, 34],
  arena: [10, 20, 41],
  islands: [8, 18, 36],
  pinwheel: [5, 16, 28],
  diamond: [5, 16, 24],
  hourglass: [7, 12, 17],
  stairs: [7, 21, 35],
  racetrack: [4, 13, 26],
  comb: [4, 8, 14],
  castle: [3, 9, 27],
  slalom: [3, 14, 22],
  bricks: [6, 14, 27],
  pocket: [7, 10, 13],
  target: [4, 9, 30],
  hive: [3, 7, 22],
  weave: [3, 8, 25],
  spiral: [3, 6, 11],
  city: [3, 6, 18],
  serpent: [3, 5, 8],
  labyrinth: [3, 5, 9],
  needle: [3, 6, 15],
  shortcut: [8, 23, 31],
  twinrooms: [11, 22, 31],
  moat: [11, 25, 45],
  crossroads: [9, 21, 39],
  "10x9": [7, 13, 17],
  "17x15": [12, 19, 29],
  "24x21": [17, 29, 40],
  "10x9 wrap": [13, 15, 19],
  "17x15 wrap": [17, 29, 36],
  "24x21 wrap": [22, 33, 47],
};

/** A built-in level's goals. A level that only shares its name has none. */
export function goalsOn(level: Level): Goals | undefined {
  if (!Object.hasOwn(GOALS, level.name)) return undefined;
  const shipped = levelNamed(level.name)!;
  const isSame = level.width === shipped.width && level.height === shipped.height &&
    levelIdentity(level) === levelIdentity(shipped);
  return isSame ? GOALS[level.name] : undefined;
}

/** The apples for each medal under each ranked twist, measured on `box`. */
export const TWIST_GOALS: Readonly<Record<string, Goals>> = {
  arrows: [12, 20, 36],
  bonus: [13, 22, 39],
  crates: [6, 11, 19],
  dark: [13, 23, 33],
  keys: [8, 19, 29],
  mines: [6, 11, 28],
  mirror: [11, 15, 20],
  poison: [9, 14, 28],
  rush: [13, 23, 33],
  shield: [9, 17, 27],
  statue: [10, 15, 24],
  twin: [16, 25, 37],
  walls: [10, 19, 32],
  warp: [15, 28, 37],
  winged: [14, 27, 35],
};

/** The goals of a game of Classic on one of the game's own boards: its level's, or with one twist and no option, that twist's. */
export function classicGoals(
  level: Level,
  { twists = [], ...options }: Variant = {},
): Goals | undefined {
  if (twists.length > 1 || Object.keys(options).length > 0) return undefined;
  return twists.length === 0 ? goalsOn(level) : twistGoalsOn(level, twists[0]);
}

/** A twist's goals, scaled by how a board's own compare with those of `box`. */
export function twistGoalsOn(level: Level, twist: string): Goals | undefined {
  const own = goalsOn(level);
  if (!own || !TWIST_GOALS[twist]) return undefined;
  const scaled = (medal: number, least: number): number =>
    Math.max(least, Math.round(TWIST_GOALS[twist][medal] * own[medal] / GOALS.box[medal]));
  const bronze = scaled(0, 3);
  const silver = scaled(1, bronze + 2);
  return [bronze, silver, scaled(2, silver + 2)];
}

/** The best medal that so many apples earn. */
export function medalFor(goals: Goals | undefined, apples: number): Medal | undefined {
  return MEDALS.findLast((_, index) => goals && apples >= goals[index]);
}

/** The medal after that, and the apples that it still takes. */
export function nextMedal(
  goals: Goals,
  apples: number,
): { medal: Medal; toGo: number } | undefined {
  const index = goals.findIndex((goal) => apples < goal);
  return index < 0 ? undefined : { medal: MEDALS[index], toGo: goals[index] - apples };
}
