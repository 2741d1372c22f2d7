// Each fixture was recorded from the release that brought in its rules. Never record one again.
import { assertEquals } from "@std/assert";
import { join } from "@std/path";
import { RULES_VERSION } from "../../model/game/rules.ts";
import { modesUnder } from "../../model/matches/modes/modes.ts";
import { TWIST_NAMES } from "../../model/rules/twists/twists.ts";
import { GOLDEN_GAMES, tracerFor } from "../support/golden.ts";
import { ROOT } from "../support/processes.ts";

const trace = await tracerFor(join(ROOT, "model"));

for (const { name, replay, hashes, ...outcome } of GOLDEN_GAMES) {
  Deno.test(`rules ${replay.rules}, step by step: ${name}`, async () => {
    const { hashes: found, ...foundOutcome } = await trace(replay);
    const states = found.split(" ");
    const firstDifference = hashes.split(" ").findIndex((hash, index) => hash !== states[index]);
    assertEquals([firstDifference, found.length, foundOutcome], [-1, hashes.length, outcome]);
  });
}

Deno.test("every mode and every twist has a golden game", () => {
  assertEquals(
    new Set(GOLDEN_GAMES.map(({ replay }) => replay.mode)),
    new Set(Object.keys(modesUnder(RULES_VERSION))),
  );
  assertEquals(
    new Set(GOLDEN_GAMES.flatMap(({ replay }) => replay.twists ?? [])),
    new Set(TWIST_NAMES),
  );
});
