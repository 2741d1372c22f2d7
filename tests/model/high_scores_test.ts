import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { openLevel } from "../../model/levels/level.ts";
import { HighScores } from "../../model/scores/high_scores.ts";
import { earlierTableOf, isOfEarlierRules, tableOf } from "../../model/scores/table_id.ts";
import { forAll } from "../support/games.ts";

function row(id, score, name = "Ada") {
  return {
    id: `${id}`,
    name,
    score,
    apples: 1,
    speed: "normal",
    date: new Date(id * 1000).toISOString(),
  };
}

Deno.test("HighScores.add ranks from 1, with an earlier score ahead of an equal one", () => {
  const table = new HighScores();
  assertEquals([row(2, 50), row(3, 90), row(4, 50), row(1, 50)].map((one) => table.add(one)), [
    1,
    1,
    3,
    2,
  ]);
  assertEquals(table.rows.map(({ id }) => id), ["3", "1", "2", "4"]);
});

Deno.test("HighScores.add lists neither zero, nor the same game twice, nor a tie with a full table", () => {
  const table = new HighScores();
  assertEquals([table.add(row(1, 0)), table.rows], [undefined, []]);
  for (let id = 1; id <= 10; id++) table.add(row(id, 5));
  assertEquals([table.add(row(11, 5)), table.add(row(3, 5, "Other"))], [undefined, 3]);
  assertEquals([table.add(row(12, 6)), table.rankOf("10"), table.rows[3].name], [
    1,
    undefined,
    "Ada",
  ]);
});

Deno.test("HighScores holds the true top ten of any scores", async () => {
  await forAll([fc.array(fc.nat(12), { maxLength: 40, size: "max" })], (scores) => {
    const rows = scores.map((score, id) => row(id, score));
    const best = rows.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score).slice(
      0,
      10,
    );
    assertEquals(new HighScores(rows).rows, best);
    assertEquals(new HighScores(rows.toReversed()).rows, best);
  });
});

Deno.test("HighScores.rename keeps twenty characters of any script, and disarms control codes", () => {
  const table = new HighScores([row(1, 5)]);
  const family = "👨‍👩‍👧‍👦";
  for (
    const [given, kept] of [
      ["  小龙 ", "小龙"],
      [family.repeat(21), family.repeat(20)],
      ["<b>x</b>", "<b>x</b>"],
      ["\x1b[2J\u009b\u202e\ta", "␛[2J\ufffd\ufffd a"],
      ["   ", "Player"],
    ]
  ) assertEquals([table.rename("1", given), table.rows[0].name], [true, kept]);
  assertEquals(table.rename("2", "Nobody"), false);
});

Deno.test("only a level's table whose twist has since changed is said to have earlier rules", () => {
  const isEarlier = (title, rules, level?) =>
    isOfEarlierRules({ id: "", mode: "", title, rules, level });
  assertEquals(isEarlier("box · mines, winged, 3 apples", 4, "box"), true);
  assertEquals(isEarlier("box · mines", 5, "box"), false);
  assertEquals(isEarlier("box · walls", 2, "box"), false);
  assertEquals(isEarlier("new · mines", 1, "new · mines"), false);
  assertEquals(isEarlier("Daily 2026-12-01 · mines", 4), false);
});

Deno.test("a game's earlier table is that of its own board, and only a changed twist has one", async () => {
  for (const mode of ["classic", "sprint"]) {
    const levels = [{ ...openLevel(17, 15), quota: 25 }];
    const setup = (...twists) => ({
      mode,
      levels,
      speed: "normal",
      seed: 1,
      seats: 1,
      variant: { twists },
    });
    const old = { ...setup("keys", "walls"), rulesVersion: 4 };
    assertEquals((await earlierTableOf(setup("keys", "walls"))).id, (await tableOf(old)).id);
    for (const other of [old, setup("walls"), setup()]) {
      assertEquals(await earlierTableOf(other), undefined);
    }
  }
});
