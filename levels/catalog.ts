import { type Level, sameName } from "../model/levels/level.ts";
import { parseLevel } from "../model/levels/text/reader.ts";
import arena from "./arena.txt" with { type: "text" };
import bars from "./bars.txt" with { type: "text" };
import box from "./box.txt" with { type: "text" };
import bricks from "./bricks.txt" with { type: "text" };
import castle from "./castle.txt" with { type: "text" };
import city from "./city.txt" with { type: "text" };
import comb from "./comb.txt" with { type: "text" };
import corners from "./corners.txt" with { type: "text" };
import cross from "./cross.txt" with { type: "text" };
import diamond from "./diamond.txt" with { type: "text" };
import gates from "./gates.txt" with { type: "text" };
import hive from "./hive.txt" with { type: "text" };
import horseshoe from "./horseshoe.txt" with { type: "text" };
import hourglass from "./hourglass.txt" with { type: "text" };
import islands from "./islands.txt" with { type: "text" };
import labyrinth from "./labyrinth.txt" with { type: "text" };
import lanes from "./lanes.txt" with { type: "text" };
import meadow from "./meadow.txt" with { type: "text" };
import needle from "./needle.txt" with { type: "text" };
import orchard from "./orchard.txt" with { type: "text" };
import pillars from "./pillars.txt" with { type: "text" };
import pinwheel from "./pinwheel.txt" with { type: "text" };
import pocket from "./pocket.txt" with { type: "text" };
import racetrack from "./racetrack.txt" with { type: "text" };
import rooms from "./rooms.txt" with { type: "text" };
import serpent from "./serpent.txt" with { type: "text" };
import slalom from "./slalom.txt" with { type: "text" };
import smile from "./smile.txt" with { type: "text" };
import spiral from "./spiral.txt" with { type: "text" };
import stairs from "./stairs.txt" with { type: "text" };
import target from "./target.txt" with { type: "text" };
import weave from "./weave.txt" with { type: "text" };

/** The text of each built-in level by name, gentlest first. */
const LEVEL_TEXTS: Readonly<Record<string, string>> = {
  box,
  meadow,
  pillars,
  bars,
  corners,
  cross,
  smile,
  gates,
  rooms,
  horseshoe,
  orchard,
  lanes,
  arena,
  islands,
  pinwheel,
  diamond,
  hourglass,
  stairs,
  racetrack,
  comb,
  castle,
  slalom,
  bricks,
  pocket,
  target,
  hive,
  weave,
  spiral,
  city,
  serpent,
  labyrinth,
  needle,
};

/** The level that is used when none is named. */
export const DEFAULT_LEVEL = "box";

const parsed: Record<string, Level> = {};

/** The built-in level of this name, if there is one. */
export function builtInLevel(name: string): Level | undefined {
  const known = Object.keys(LEVEL_TEXTS).find((other) => sameName(other, name));
  if (known === undefined) return undefined;
  return parsed[known] ??= parseLevel(LEVEL_TEXTS[known], known).level;
}

/** Every built-in level, gentlest first. */
export function builtInLevels(): Level[] {
  return Object.keys(LEVEL_TEXTS).map((name) => builtInLevel(name)!);
}
