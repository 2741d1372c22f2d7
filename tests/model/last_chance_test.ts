import { assertEquals } from "@std/assert";
import { parseLevel } from "../../model/mod.ts";
import { lastChance } from "../../model/players/pilots/last_chance.ts";
import { matchOf } from "../support/games.ts";

Deno.test("the last chance before a dead end is at its mouth", () => {
  const { level } = parseLevel("8 5 start=0,2,E\n4 1 7 1\n4 3 7 3\n", "level");
  const match = matchOf({
    levels: [level],
    variant: { length: 3 },
  });
  while (!match.roundOver) match.step(["E"]);
  assertEquals([match.steps, lastChance(match.replay(), 0)], [8, 3]);
});
