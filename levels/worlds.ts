// The campaign's table goes by these levels, quotas and twists: changing one starts a new table.
// `deno task bench campaign` measures how hard each is.
import { type Level, sameName } from "../model/levels/level.ts";
import { WORLD_LENGTH } from "../model/matches/modes/campaign/rules_3.ts";
import { levelNamed } from "./level_names.ts";

/** A level as the campaign plays it. */
type CampaignStage = readonly [level: string, quota: number, ...twists: string[]];

/** Eight levels of the campaign that share a look. */
interface CampaignWorld {
  /** What its colours and scenery are known by. */
  readonly name: string;
  readonly title: string;
  /** What is new in it. */
  readonly teaches: string;
  readonly stages: readonly CampaignStage[];
  /** A level with its look that takes too long for the campaign. */
  readonly extra: string;
}

/** The worlds, in order. */
export const WORLDS: readonly CampaignWorld[] = [{
  name: "garden",
  title: "Garden",
  teaches: "The Classic rules",
  stages: [
    ["meadow", 5],
    ["box", 6],
    ["pillars", 6],
    ["corners", 9],
    ["bars", 8],
    ["cross", 8],
    ["orchard", 8],
    ["smile", 9],
  ],
  extra: "spiral",
}, {
  name: "desert",
  title: "Desert",
  teaches: "Portals, then apples that warp",
  stages: [
    ["shortcut", 12],
    ["twinrooms", 16],
    ["moat", 18],
    ["islands", 18, "warp"],
    ["crossroads", 21, "warp"],
    ["lanes", 18, "warp"],
    ["horseshoe", 19, "warp"],
    ["rooms", 16, "warp"],
  ],
  extra: "serpent",
}, {
  name: "glacier",
  title: "Glacier",
  teaches: "Wings, bonuses and a second head",
  stages: [
    ["arena", 14, "winged"],
    ["pinwheel", 12, "winged"],
    ["stairs", 18, "bonus"],
    ["diamond", 14, "bonus"],
    ["gates", 17, "twin"],
    ["hourglass", 14, "twin"],
    ["racetrack", 14, "bonus", "winged"],
    ["castle", 14, "bonus", "twin", "winged"],
  ],
  extra: "hive",
}, {
  name: "volcano",
  title: "Volcano",
  teaches: "New walls, the dark and the rush",
  stages: [
    ["bricks", 14, "walls"],
    ["slalom", 12, "walls"],
    ["weave", 12, "dark"],
    ["target", 13, "dark", "walls"],
    ["pocket", 12, "rush"],
    ["comb", 11, "rush"],
    ["city", 12, "dark", "rush"],
    ["needle", 11, "dark", "rush", "walls"],
  ],
  extra: "labyrinth",
}];

function namesIn({ stages, extra }: CampaignWorld): string[] {
  return [...stages.map(([name]) => name), extra];
}

/** A world's levels, as Classic plays them. */
export function levelsOf(world: CampaignWorld): Level[] {
  return namesIn(world).map((name) => levelNamed(name)!);
}

/** The look of a puzzle that is in no chapter. */
export const PUZZLE_WORLD = "puzzle";

/** The look of a chapter of puzzles, from 0: a world's scenery, which is never in pixels. */
export function puzzleWorld(chapter: number): string {
  const scenery = [...WORLDS.map(({ name }) => name), "autumn"][chapter];
  return scenery ? `${PUZZLE_WORLD} ${scenery}` : PUZZLE_WORLD;
}

/** The name of the world whose look a level has, if any. */
export function worldOf({ name, puzzle }: Level): string | undefined {
  if (puzzle) return PUZZLE_WORLD;
  return WORLDS.find((world) => namesIn(world).some((other) => sameName(other, name)))?.name;
}

/** The world of the campaign's level at a place, from 0. */
export function worldAt(index: number): CampaignWorld {
  return WORLDS[Math.floor(index / WORLD_LENGTH)];
}

/** The levels and twists of a run that begins at a place, from 0. */
export function campaignFrom(index: number): { levels: Level[]; levelTwists: string[][] } {
  const stages = WORLDS.flatMap(({ stages }) => stages).slice(index);
  return {
    levels: stages.map(([name, quota]) => ({ ...levelNamed(name)!, quota })),
    levelTwists: stages.map(([, , ...twists]) => twists),
  };
}
