// The games in the fixture were recorded from release 1. Never record them again.
import { assert, assertEquals } from "@std/assert";
import { cpSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { join } from "@std/path";
import { MODES } from "../../model/modes/modes.ts";
import games from "../fixtures/rules-1/golden.json" with { type: "json" };
import { tracerFor } from "../support/golden.ts";
import { ROOT, tempDir } from "../support/processes.ts";

const trace = await tracerFor(join(ROOT, "model"));

/** The folder of a copy of the model with one text changed. */
function changedModel(file, from, to) {
  const copy = join(tempDir(), "model"), path = join(copy, file);
  cpSync(join(ROOT, "model"), copy, { recursive: true });
  const source = Deno.readTextFileSync(path);
  assert(source.includes(from), `${file} no longer says ${from}`);
  Deno.writeTextFileSync(path, source.replace(from, to));
  return copy;
}

/** The names of the golden games that go differently in such a copy. */
async function brokenBy(...change) {
  const traceCopy = await tracerFor(changedModel(...change)), broken = [];
  for (const { name, replay, ...recorded } of games) {
    const found = await traceCopy(replay).catch(String);
    if (JSON.stringify(found) !== JSON.stringify(recorded)) broken.push(name);
  }
  return broken;
}

for (const { name, replay, hashes, ...outcome } of games) {
  Deno.test(`rules 1, step by step: ${name}`, async () => {
    const { hashes: found, ...foundOutcome } = await trace(replay), states = found.split(" ");
    const firstDifference = hashes.split(" ").findIndex((hash, index) => hash !== states[index]);
    assertEquals([firstDifference, found.length, foundOutcome], [-1, hashes.length, outcome]);
  });
}

Deno.test("every mode has a golden game", () => {
  assertEquals(new Set(games.map(({ replay }) => replay.mode)), new Set(Object.keys(MODES)));
});

for (
  const [file, from, to] of [
    ["orchard.ts", "GRACE = 20", "GRACE = 21"],
    ["orchard.ts", "SEARCH_BUDGET = 10_000", "SEARCH_BUDGET = 10_001"],
    ["orchard.ts", "SEARCH_BUDGET = 10_000", "SEARCH_BUDGET = 9_999"],
    ["orchard.ts", "BLIND_DRAWS = 24", "BLIND_DRAWS = 25"],
    ["orchard.ts", "+ 2 * (this.#board.width", "+ 3 * (this.#board.width"],
    ["orchard.ts", "backwards ?? 0", "backwards ?? 1"],
    ["orchard.ts", "(backwards ?? 0)", "0"],
    ["orchard.ts", "return this.cells.length", "return this.#board.size"],
    ["modes/campaign.ts", "LIVES = 5", "LIVES = 6"],
    ["modes/campaign.ts", "DEFAULT_QUOTA = 10", "DEFAULT_QUOTA = 11"],
    ["modes/versus.ts", "ROUNDS_TO_WIN = 3", "ROUNDS_TO_WIN = 4"],
    ["modes/versus.ts", "MAX_ROUNDS = 99", "MAX_ROUNDS = 100"],
  ]
) {
  Deno.test(`a golden game fails if "${from}" in ${file} becomes "${to}"`, async () => {
    assert((await brokenBy(file, from, to)).length > 0);
  });
}

for (const length of [31, 33]) {
  Deno.test(`an old run keeps its table if the campaign gets ${length} levels`, async () => {
    const change = ["modes/campaign.ts", "CAMPAIGN_LENGTH = 32", `CAMPAIGN_LENGTH = ${length}`];
    assertEquals(await brokenBy(...change), []);
  });
}

Deno.test("with newer rules about, a replay is written back and ranked by its own", async () => {
  const copy = changedModel("modes/modes.ts", "{ 1: MODES", "{ 99: MODES, 1: MODES");
  const rules = join(copy, "rules.ts"), load = (file) => import(pathToFileURL(join(copy, file)));
  Deno.writeTextFileSync(rules, Deno.readTextFileSync(rules).replace(/(?<=_VERSION = )\d+/, "99"));
  const { replayFromJson } = await load("replay_reader.ts");
  const { replayToJson } = await load("replay_writer.ts");
  const { playReplay } = await load("playback.ts"), { tableOf } = await load("table_id.ts");
  const [{ replay, table }] = games;
  for (const rules of [1, 99]) {
    const match = playReplay(replayFromJson({ ...replay, rules }, "golden"));
    assertEquals([match.rulesVersion, replayToJson(match.replay())], [rules, { ...replay, rules }]);
    assertEquals((await tableOf(match.setup)).id === table, rules === 1);
  }
});
