import { assert, assertEquals } from "@std/assert";
import { builtInLevel, builtInLevels } from "../../levels/catalog.ts";
import { gamesOfDay } from "../../levels/daily_games.ts";
import { goalsOn, medalFor, nextMedal, TWIST_GOALS, twistGoalsOn } from "../../levels/medals.ts";
import { levelNamed } from "../../levels/level_names.ts";
import { portalLevels } from "../../levels/portal_levels.ts";
import { campaignFrom, levelsOf, WORLDS } from "../../levels/worlds.ts";
import { addDays } from "../../model/base/calendar.ts";
import { campaignStanding } from "../../model/matches/standings.ts";
import { replayFromJson } from "../../model/replays/reader.ts";
import { replayToJson } from "../../model/replays/writer.ts";
import { tableOf } from "../../model/scores/table_id.ts";
import golden from "../fixtures/rules-3/golden.json" with { type: "json" };
import { levelOf, matchOf, worldRun } from "../support/games.ts";
import { measuredMedals } from "../support/medals.ts";

const ALL = [...builtInLevels(), ...portalLevels()];
const names = (levels) => levels.map(({ name }) => name).sort();

Deno.test("every level is in one world, and only the first has nothing new", () => {
  assertEquals(names(WORLDS.flatMap(levelsOf)), names(ALL));
  const { levels, levelTwists } = campaignFrom(0);
  const isNew = levels.map((level, index) => !!level.portals || levelTwists[index].length > 0);
  assertEquals(isNew, levels.map((_, index) => index >= 8));
  assertEquals(WORLDS.map(({ stages }) => stages.length), [8, 8, 8, 8]);
});

Deno.test("a world cleared earns a life, and each level has its own twists", () => {
  const deathsIn = (match) => match.rounds.filter(({ survivors }) => survivors.length === 0).length;
  assertEquals([worldRun(6, 1), worldRun(6, 2)].map(deathsIn), [5, 6]);
  const match = worldRun(23, 1);
  assertEquals(campaignStanding(match), { number: 25, lives: 0 });
  assertEquals(match.game.twists.map(({ name }) => name), ["walls"]);
  assertEquals(
    replayFromJson(replayToJson(match.replay()), "run").setup.levelTwists,
    match.setup.levelTwists,
  );
});

Deno.test("only a whole run with the campaign's own twists is in the campaign's table", async () => {
  const { setup } = matchOf({ mode: "campaign", ...campaignFrom(0) });
  const { id } = await tableOf(setup);
  const withTwists = (twists) => tableOf({ ...setup, levelTwists: setup.levels.map(() => twists) });
  assertEquals(id, golden[0].table);
  assert((await withTwists([])).id !== id);
  assertEquals([await withTwists(["peaceful"]), await tableOf({ ...setup, ...campaignFrom(1) })], [
    undefined,
    undefined,
  ]);
});

Deno.test("every level has rising medals, which are what the pilot measures", () => {
  for (const level of ALL) {
    const [bronze, silver, gold] = goalsOn(level);
    assert(0 < bronze && bronze < silver && silver < gold, level.name);
  }
  assertEquals(goalsOn(builtInLevel("pocket")), measuredMedals(builtInLevel("pocket")));
  assertEquals(TWIST_GOALS.twin, measuredMedals(builtInLevel("box"), { twists: ["twin"] }));
  assertEquals(goalsOn(levelOf("20 20 name=box")), undefined);
  assertEquals(twistGoalsOn(builtInLevel("box"), "twin"), TWIST_GOALS.twin);
  assertEquals(twistGoalsOn(builtInLevel("labyrinth"), "twin"), [4, 6, 10]);
  assertEquals(twistGoalsOn(levelNamed("10x9"), "bonus"), [7, 12, 20]);
  assertEquals(
    [2, 3, 5, 9].map((apples) => [medalFor([3, 5, 8], apples), nextMedal([3, 5, 8], apples)?.toGo]),
    [
      [undefined, 1],
      ["bronze", 2],
      ["silver", 3],
      ["gold", undefined],
    ],
  );
});

Deno.test("a year of Dailies under rules 3 has up to two twists, and no cruel level at speed", async () => {
  const cruel = names(ALL.filter((level) => goalsOn(level)[1] <= 10));
  const days = Array.from(
    { length: 365 },
    (_, i) => gamesOfDay(addDays("2027-01-01", i)).find(({ rulesVersion }) => rulesVersion === 3),
  );
  const isFast = ({ speed, variant }) => /fast|turbo|rush/.test(`${speed} ${variant?.twists}`);
  assertEquals(days.filter((day) => isFast(day) && cruel.includes(day.levels[0].name)), []);
  assertEquals(new Set(days.map(({ variant }) => variant?.twists.length ?? 0)), new Set([0, 1, 2]));
  assertEquals(new Set(days.map(({ levels }) => levels[0].name)).size, ALL.length);
  for (const { replay, table } of golden.filter(({ replay }) => replay.day)) {
    const setup = gamesOfDay(replay.day).find(({ rulesVersion }) => rulesVersion === replay.rules);
    assertEquals((await tableOf(setup)).id, table);
    assertEquals(await tableOf({ ...setup, variant: { ...setup.variant, growth: 1 } }), undefined);
  }
});
