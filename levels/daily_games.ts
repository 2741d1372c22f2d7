// Reordering these lists would change every day's game.
import type { Level } from "../model/levels/level.ts";
import { parseLevel } from "../model/levels/text/reader.ts";
import { dailySetup } from "../model/matches/modes/daily/rules_1.ts";
import { dailySetupRules3 } from "../model/matches/modes/daily/rules_3.ts";
import { dailySetupRules5, FIRST_DAY_OF_RULES_5 } from "../model/matches/modes/daily/rules_5.ts";
import type { Setup } from "../model/matches/modes/mode.ts";
import { builtInLevels } from "./catalog.ts";
import { levelNamed } from "./level_names.ts";
import firstPinwheel from "./retired/pinwheel.txt" with { type: "text" };

/** The levels whose silver medal takes ten apples or fewer. */
const CRUEL_LEVELS: readonly string[] =
  "rooms comb castle pocket target hive weave spiral city serpent labyrinth needle".split(" ");

const GENTLE_LEVELS: readonly string[] = [
  "box meadow pillars bars corners cross smile gates horseshoe orchard lanes arena islands",
  "pinwheel diamond hourglass stairs racetrack slalom bricks shortcut twinrooms moat crossroads",
].join(" ").split(" ");

/** The Daily of a day, given as YYYY-MM-DD. */
export function dailyGame(day: string): Setup {
  return day < FIRST_DAY_OF_RULES_5
    ? dailySetupRules3(day, ...levelLots())
    : dailySetupRules5(day, levelLots()[0]);
}

function levelLots(): [gentle: Level[], cruel: Level[]] {
  const named = (names: readonly string[]): Level[] => names.map((name) => levelNamed(name)!);
  return [named(GENTLE_LEVELS), named(CRUEL_LEVELS)];
}

/** A day's game under each version of the rules, the newest first. Any of them keeps up a streak. */
export function gamesOfDay(day: string): Setup[] {
  const rules1 = dailySetup(day, builtInLevels());
  const games = [dailySetupRules3(day, ...levelLots()), rules1];
  if (day >= FIRST_DAY_OF_RULES_5) games.unshift(dailyGame(day));
  if (rules1.levels[0].name === "pinwheel") {
    games.push({ ...rules1, levels: [parseLevel(firstPinwheel, "pinwheel").level] });
  }
  return games;
}
