import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { levelNamed } from "../../levels/level_names.ts";
import { chapters } from "../../levels/puzzles/chapters.ts";
import { puzzleIdentity } from "../../model/levels/level.ts";
import { remarksOn } from "../../model/levels/remarks.ts";
import { startGame } from "../../model/levels/start.ts";
import { solvePuzzle } from "../../model/players/solver/solver.ts";
import { countMoves } from "../../model/rules/puzzle/moves.ts";
import FIRST_FORTY from "../fixtures/format-2-rules-4/puzzles.json" with { type: "json" };
import { breadthFirst, greedMakesPar } from "../support/puzzles.ts";

const CHAPTERS = chapters();
const ALL = CHAPTERS.flatMap(({ puzzles }) => puzzles);

const parOf = (level) => {
  const { solvable, moves } = solvePuzzle(startGame(level));
  assertNotEquals(solvable, null);
  return moves && countMoves(moves);
};

Deno.test("forty in five chapters, and the extras, each with a name of its own, a line, and nothing to remark on", () => {
  assertEquals(CHAPTERS.map(({ puzzles }) => puzzles.length), [4, 9, 13, 7, 7, 24]);
  assertEquals(new Set(ALL.map(({ level }) => level.name)).size, 64);
  for (const { level, line, par } of ALL) {
    assert(line.length <= 70 && par < 50 && Math.max(level.width, level.height) <= 10, level.name);
    assertEquals([remarksOn(level), levelNamed(level.name)], [[], undefined], level.name);
  }
});

CHAPTERS.forEach(({ title, puzzles }) => {
  Deno.test(`${title}: each par is the true minimum`, () => {
    for (const { level, par } of puzzles) {
      assertEquals([breadthFirst(level).par, parOf(level)], [par, par], level.name);
    }
  });

  Deno.test(`${title}: every piece matters`, () => {
    for (const { level, par } of puzzles) {
      for (const key of ["puzzle", "portals"]) {
        for (const piece of level[key]?.filter(({ name }) => name !== "exit") ?? []) {
          const without = { ...level, [key]: level[key].filter((other) => other !== piece) };
          assertNotEquals(parOf(without), par, `${level.name}: ${JSON.stringify(piece)}`);
        }
      }
    }
  });
});

Deno.test("going for the nearest apple solves the first, and none of the others but those that teach a rule", () => {
  const greedy = ALL.filter(({ level, par }) =>
    level.puzzle.some(({ name }) => name === "apple") && greedMakesPar(level, par)
  );
  assertEquals(greedy.map(({ level }) => level.name), ["First Bite", "Hot on Your Tail"]);
});

Deno.test("every puzzle that stars may be stored for is still there, under its name", () => {
  const now = new Map(ALL.map(({ level }) => [level.name, puzzleIdentity(level)]));
  assertEquals(Object.keys(FIRST_FORTY).map((name) => now.get(name)), Object.values(FIRST_FORTY));
});
