import { assert, assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { localDay } from "../../model/base/calendar.ts";
import { InputError, messageOf } from "../../model/base/input_error.ts";
import { openLevel } from "../../model/levels/level.ts";
import { continues } from "../../model/replays/continues.ts";
import { playReplay } from "../../model/replays/playback.ts";
import { parseReplay, replayFromJson } from "../../model/replays/reader.ts";
import { formatReplay, replayToJson } from "../../model/replays/writer.ts";
import { tableOf } from "../../model/scores/table_id.ts";
import { anyLevel, finishedMatch, forAll, levelOf, matchOf } from "../support/games.ts";

const GOOD = replayToJson(finishedMatch(2).replay());

Deno.test("a replay file reproduces its match", async () => {
  await forAll(
    [anyLevel, fc.nat(), fc.array(fc.constantFrom(..."NESW", undefined))],
    (level, seed, moves) => {
      const match = matchOf({ levels: [level], seed });
      for (const move of moves) match.step([move]);
      const again = playReplay(parseReplay(formatReplay(match.replay()), "file"));
      assertEquals([again.replay(), again.status, again.score, String(again.game)], [
        match.replay(),
        match.status,
        match.score,
        String(match.game),
      ]);
    },
  );
});

Deno.test("Match records only real turns, and keeps the autopilot's mark", () => {
  const match = matchOf({ day: "2026-01-31" });
  for (const move of "NSEEEN") match.step([move]);
  match.assisted = true;
  match.nextRound();
  const json = replayToJson(match.replay());
  const again = playReplay(replayFromJson(json, "file"));
  assertEquals([json.turns, again.assisted, again.setup.day], [["2E2N"], true, "2026-01-31"]);
});

for (
  const [change, words] of [
    [{ format: "other" }, "not a snake-replay file"],
    [{ version: 2 }, "newer Snake"],
    [{ rules: 99 }, "newer Snake"],
    [{ rules: 3, levelTwists: [] }, "a list for each level"],
    [{ rules: 3, levelTwists: [["odd"]] }, "may hold only"],
    [{ mode: "constructor" }, '"mode" must be one of'],
    [{ seed: -1 }, '"seed" must be a whole number'],
    [{ steps: 5_000_001 }, "5,000,000"],
    [{ steps: GOOD.steps + 1 }, "the game ends at step"],
    [{ turns: "E" }, "must be a list"],
    [{ turns: ["E", "E"] }, "a list of 1 text"],
    [{ turns: ["9999E"] }, "past the last step"],
    [{ turns: ["Q"] }, "only digits"],
    [{ turns: ["E4"] }, "end with a direction"],
    [{ day: 3 }, "must be text"],
    [{ day: "today" }, "a date such as"],
    [{ levels: ["0 0"] }, "(level 1), line 1"],
  ]
) {
  Deno.test(`a replay with ${JSON.stringify(change)} is refused`, () => {
    assertThrows(
      () => playReplay(replayFromJson({ ...GOOD, ...change }, "file")),
      InputError,
      words,
    );
  });
}

Deno.test("playReplay refuses a game that takes too much searching", () => {
  const match = matchOf({
    levels: [
      levelOf(
        "99 99 wrap=yes start=0,0,E\n1 1 98 1\n1 98 98 98\n1 1 1 90\n98 1 98 98",
      ),
    ],
  });
  assertThrows(
    () => playReplay({ ...match.replay(), steps: 5_000_000 }, "replay", 15_000_000),
    InputError,
    "too much work",
  );
});

Deno.test("parseReplay gives a replay or a clear error for any text", async () => {
  const text = JSON.stringify(GOOD);
  const spliced = fc.tuple(fc.nat(text.length), fc.nat(3), fc.string({ maxLength: 3 }))
    .map(([at, cut, extra]) => text.slice(0, at) + extra + text.slice(at + cut));
  const swapped = fc.tuple(fc.constantFrom(...Object.keys(GOOD)), fc.jsonValue())
    .map(([key, value]) => JSON.stringify({ ...GOOD, [key]: value }));
  await forAll([fc.oneof(fc.string({ unit: "binary" }), fc.json(), spliced, swapped)], (file) => {
    try {
      playReplay(parseReplay(file, "file"), "file");
    } catch (error) {
      assert(error instanceof InputError && error.message.startsWith("file"), messageOf(error));
    }
  }, 2000);
});

Deno.test("tableOf goes by a level's contents", async () => {
  const id = async (level) => (await tableOf(matchOf({ levels: [level] }).setup)).id;
  assertEquals(await id(levelOf("9 9 name=other")), await id(openLevel(9, 9)));
  assertNotEquals(await id(openLevel(9, 8)), await id(openLevel(9, 9)));
});

Deno.test("localDay is the day on the wall calendar", () => {
  assertEquals([localDay(new Date(2026, 0, 31, 23, 59)), localDay(new Date(2026, 1, 1))], [
    "2026-01-31",
    "2026-02-01",
  ]);
});

Deno.test("messageOf copes with anything thrown", () => {
  assertEquals([messageOf(new Error("a")), messageOf(7)], ["a", "7"]);
});

Deno.test("playReplay takes a short game over four rounds on the largest board", () => {
  const match = matchOf({
    mode: "versus",
    seats: 2,
    levels: [levelOf("2000 2000 start=2,0,E start=6,0,W")],
  });
  const json = { ...replayToJson(match.replay()), steps: 8 };
  assertEquals(playReplay(replayFromJson(json, "file")).rounds.length, 4);
});

Deno.test("continues tells a game played on from one played differently", () => {
  const played = (moves, seed = 1) => {
    const match = matchOf({ seed });
    for (const move of moves) match.step([move === "." ? undefined : move]);
    return match.replay();
  };
  const others = [
    played(".E."),
    played(".E.N"),
    played(".E"),
    played(".W.."),
    played(".EN."),
    played(".E.", 2),
  ];
  assertEquals(others.map((other) => continues(other, played(".E."))), [
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
});
