import { assert, assertEquals } from "@std/assert";
import { join } from "@std/path";
import { builtInLevel, builtInLevels } from "../../levels/catalog.ts";
import { portalLevels } from "../../levels/portal_levels.ts";
import { DIRECTIONS } from "../../model/base/geometry.ts";
import { Board } from "../../model/game/board.ts";
import { largestRegion } from "../../model/game/regions.ts";
import { Wall } from "../../model/game/wall.ts";
import { levelIdentity } from "../../model/levels/level.ts";
import { unreachableCells } from "../../model/levels/remarks.ts";
import { startGame } from "../../model/levels/start.ts";
import { parseLevel } from "../../model/levels/text/reader.ts";
import { CAMPAIGN_LENGTH } from "../../model/matches/modes/campaign/rules_1.ts";
import { SimplePilot } from "../../model/players/pilots/simple_pilot.ts";
import { matchOf } from "../support/games.ts";
import { ROOT } from "../support/processes.ts";

Deno.test("the catalog holds every level file, each different and named as its file", () => {
  const files = [...Deno.readDirSync(join(ROOT, "levels"))].map(({ name }) => name).filter((name) =>
    name.endsWith(".txt")
  );
  assertEquals(
    [...builtInLevels(), ...portalLevels()].map(({ name }) => `${name}.txt`).sort(),
    files.sort(),
  );
  assertEquals(new Set(builtInLevels().map(levelIdentity)).size, CAMPAIGN_LENGTH);
  assertEquals([builtInLevel("BOX").name, builtInLevel("none")], ["box", undefined]);
});

for (const { name } of builtInLevels()) {
  const text = Deno.readTextFileSync(new URL(`../../levels/${name}.txt`, import.meta.url));
  Deno.test(`${name} is all reachable, has no dead end, starts with room, and can be cleared`, () => {
    const { level, warnings } = parseLevel(text, name);
    const board = new Board(level);
    assertEquals([warnings, unreachableCells(level)], [[], []]);

    // A snake that goes through a cell must be able to come back without it.
    const open = largestRegion(board, 0);
    for (const cell of open) {
      const [x, y] = board.pointOf(cell);
      const exits = DIRECTIONS.filter((way) => board.isOpen(board.next(cell, way)));
      const without = new Board({ ...level, walls: [...level.walls, new Wall(x, y, x, y)] });
      assert(
        exits.length > 1 && largestRegion(without, 0).length === open.length - 1,
        `(${x}, ${y})`,
      );
    }

    for (let seats = 1; seats <= 6; seats++) {
      const game = startGame(level, {}, seats);
      if (seats === 1) assertEquals(game.snakes[0].length, 3);
      for (const { head, heading } of game.snakes) {
        let cell = head;
        for (let ahead = 0; ahead < 3; ahead++) {
          assert(game.isFree(cell = board.next(cell, heading)));
        }
      }
    }

    for (const seed of [1, 2, 3]) {
      const match = matchOf({ mode: "campaign", levels: [level], seed });
      const pilot = new SimplePilot(match.game);
      while (!match.roundOver && match.steps < 20_000) match.step([pilot.next()]);
      assertEquals([match.status, match.apples], ["won", level.quota]);
    }
  });
}
