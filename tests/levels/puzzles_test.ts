import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { levelNamed } from "../../levels/level_names.ts";
import { chapters } from "../../levels/puzzles/chapters.ts";
import { remarksOn } from "../../model/levels/remarks.ts";
import { startGame } from "../../model/levels/start.ts";
import { solvePuzzle } from "../../model/players/solver/solver.ts";
import { breadthFirst, greedMakesPar } from "../support/puzzles.ts";

const CHAPTERS = chapters();
const ALL = CHAPTERS.flatMap(({ puzzles }) => puzzles);

const parOf = (level) => {
  const { solvable, moves } = solvePuzzle(startGame(level));
  assertNotEquals(solvable, null);
  return moves?.length;
};
const kindsIn = (
  { level: { puzzle, portals = [] } },
) => [...puzzle.map(({ name }) => name), ...portals.map(() => "portal")];

Deno.test("four chapters of ten, each with a name of its own, a line, and nothing to remark on", () => {
  assertEquals(CHAPTERS.map(({ puzzles }) => puzzles.length), [10, 10, 10, 10]);
  assertEquals(new Set(ALL.map(({ level }) => level.name)).size, 40);
  for (const { level, line, par } of ALL) {
    assert(line.length <= 70 && par < 50 && Math.max(level.width, level.height) <= 10, level.name);
    assertEquals([remarksOn(level), levelNamed(level.name)], [[], undefined], level.name);
  }
});

CHAPTERS.forEach(({ title, puzzles }, index) => {
  Deno.test(`${title}: each par is the true minimum, and each puzzle is harder than the last`, () => {
    const difficulties = puzzles.map(({ level, par }) => {
      const plain = breadthFirst(level);
      assertEquals([plain.par, parOf(level)], [par, par], level.name);
      return plain.positions;
    });
    assertEquals(difficulties, difficulties.toSorted((a, b) => a - b));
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

  Deno.test(`${title}: the last uses all so far`, () => {
    const soFar = ALL.slice(0, 10 * index + 10).flatMap(kindsIn);
    assertEquals(new Set(kindsIn(puzzles.at(-1))), new Set(soFar));
  });
});

Deno.test("going for the nearest apple solves the first, and none after the third", () => {
  assert(greedMakesPar(ALL[0].level, ALL[0].par));
  assertEquals(ALL.slice(3).filter(({ level, par }) => greedMakesPar(level, par)), []);
});
