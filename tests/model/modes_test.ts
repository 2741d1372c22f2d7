import { assert, assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import { builtInLevels } from "../../levels/catalog.ts";
import { InputError } from "../../model/base/input_error.ts";
import { Board } from "../../model/game/board.ts";
import { mergeWalls } from "../../model/levels/wall_merge.ts";
import { Match } from "../../model/matches/match.ts";
import { livesLeft } from "../../model/matches/modes/campaign/rules_1.ts";
import { dailySetup } from "../../model/matches/modes/daily/rules_1.ts";
import { winsOf } from "../../model/matches/modes/versus/rules_1.ts";
import { playReplay } from "../../model/replays/playback.ts";
import { parseReplay, replayFromJson } from "../../model/replays/reader.ts";
import { formatReplay, replayToJson } from "../../model/replays/writer.ts";
import { tableOf } from "../../model/scores/table_id.ts";
import { anyLevel, campaignRun, forAll, levelOf, matchOf } from "../support/games.ts";

function finish(match, moves = () => []) {
  for (; match.status === "playing"; match.nextRound()) match.step(moves());
  return match;
}

Deno.test("campaign: a quota leads on, a death costs a life and restarts the level", () => {
  const match = campaignRun(2);
  const again = playReplay(parseReplay(formatReplay(match.replay()), "run"));
  assertEquals(match.rounds.map(({ survivors }) => survivors.length), [1, 1, 0, 0, 0, 0, 0]);
  assertEquals([match.status, match.level.name, livesLeft(match.rounds)], ["dead", "pillars", 0]);
  assertEquals([again.score, again.rounds], [match.score, match.rounds]);
});

Deno.test("campaign: a whole run can be won, and only a whole run is ranked", async () => {
  const { status, setup, rounds } = campaignRun(32);
  assertEquals([status, livesLeft(rounds), (await tableOf(setup)).title], ["won", 5, "campaign"]);
  assertEquals(await tableOf({ ...setup, levels: setup.levels.slice(1) }), undefined);
  const easier = setup.levels.map((level) => ({ ...level, quota: undefined }));
  assertNotEquals((await tableOf({ ...setup, levels: easier })).id, (await tableOf(setup)).id);
});

Deno.test("campaign: a replay's levels are limited in all", () => {
  const json = { ...replayToJson(campaignRun(0).replay()), levels: ["2000 2000", "9 9"] };
  assertThrows(() => replayFromJson(json, "run"), InputError, "cells in all");
});

Deno.test("daily: the date alone picks the game, and each day has its own table", async () => {
  const on = (day) => dailySetup(day, builtInLevels());
  const { levels: [{ name }], speed, seed } = on("2026-03-14");
  assertEquals([name, speed, seed], ["smile", "fast", 2622101642]);
  const month = Array.from(
    { length: 28 },
    (_, day) => on(`2026-02-${`${day + 1}`.padStart(2, "0")}`),
  );
  assertEquals(
    new Set(await Promise.all(month.map(async (setup) => (await tableOf(setup)).id))).size,
    28,
  );
  assert(new Set(month.map(({ levels }) => levels[0].name)).size > 12);
  for (const change of [{ seed: 1 }, { speed: "extra-slow" }, { day: undefined }]) {
    assertEquals(await tableOf(new Match({ ...month[0], ...change }).setup), undefined);
  }
});

Deno.test("versus: the first to three rounds wins, among several apples, unranked", async () => {
  const match = matchOf({ mode: "versus", seats: 2 });
  assertEquals([match.game.foods.length, await tableOf(match.setup)], [3, undefined]);
  finish(match, () => [undefined, match.game.snakes[1].heading === "N" ? "W" : "E"]);
  assertEquals([match.status, winsOf(0, match.rounds), match.rounds.length], ["won", 3, 3]);
});

Deno.test("versus: a head-on meeting is a draw, and draws do not go on for ever", () => {
  const levels = [levelOf("9 1 start=2,0,E start=6,0,W")];
  const match = finish(matchOf({ mode: "versus", seats: 2, levels }));
  assertEquals([match.status, match.rounds.length, match.rounds[0].survivors], ["dead", 99, []]);
});

Deno.test("mergeWalls covers exactly the solid cells, with few walls", async () => {
  const merged = (level) => {
    const board = new Board(level);
    return mergeWalls(
      Uint8Array.from({ length: board.size }, (_, cell) => board.isWall(cell)),
      board.width,
    );
  };
  await forAll([anyLevel], (level) => {
    const [before, after] = [level, { ...level, walls: merged(level) }].map((one) =>
      new Board(one)
    );
    for (let cell = 0; cell < before.size; cell++) {
      assertEquals(after.isWall(cell), before.isWall(cell));
    }
  });
  assertEquals(merged(levelOf("5 5\n2 0 2 1\n0 2 4 2\n2 3 2 4")).map(String), [
    "2 0 2 4",
    "0 2 4 2",
  ]);
  assertEquals(merged(builtInLevels()[0]).length, 4);
});

Deno.test("daily: a day that the calendar does not have is not ranked", async () => {
  for (const day of ["2026-99-99", "2026-02-29", "2026-00-10"]) {
    assertEquals(await tableOf(dailySetup(day, builtInLevels())), undefined);
  }
  assert(await tableOf(dailySetup("2028-02-29", builtInLevels())));
});

Deno.test("a duel gets the oldest rules that have one, and a misspelt mode is told the known ones", () => {
  assertEquals(matchOf({ mode: "duel", seats: 2 }).rulesVersion, 3);
  assertThrows(() => matchOf({ mode: "duel", seats: 2, rulesVersion: 2 }), RangeError, "rules 3");
  for (const mode of ["clasic", "toString"]) {
    assertThrows(() => matchOf({ mode }), RangeError, "campaign, classic, daily, duel");
  }
});
