// `deno task test:constants` shows that the golden games notice a change to each constant of the rules.
import { cpSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { assert, assertEquals } from "@std/assert";
import { join } from "@std/path";
import { GOLDEN_GAMES, tracerFor } from "../support/golden.ts";
import { ROOT, tempDir } from "../support/processes.ts";

/** The folder of a copy of the model with one text changed. */
function changedModel(file, from, to) {
  const copy = join(tempDir(), "model");
  const path = join(copy, file);
  cpSync(join(ROOT, "model"), copy, { recursive: true });
  const source = Deno.readTextFileSync(path);
  assert(source.includes(from), `${file} no longer says ${from}`);
  Deno.writeTextFileSync(path, source.replace(from, to));
  return copy;
}

/** The name of the first golden game that goes differently in such a copy, in a list. A crash fails the test. */
async function brokenBy(...change) {
  const traceCopy = await tracerFor(changedModel(...change));
  const broken = [];
  for (const { name, replay, ...recorded } of GOLDEN_GAMES) {
    const found = await traceCopy(replay);
    if (JSON.stringify(found) !== JSON.stringify(recorded)) broken.push(name);
    if (broken.length > 0) break;
  }
  return broken;
}

for (
  const [file, from, to] of [
    ["game/apple_placer.ts", "GRACE = 20", "GRACE = 21"],
    ["game/apple_placer.ts", "SEARCH_BUDGET = 10_000", "SEARCH_BUDGET = 10_001"],
    ["game/apple_placer.ts", "SEARCH_BUDGET = 10_000", "SEARCH_BUDGET = 9_999"],
    ["game/apple_placer.ts", "BLIND_DRAWS = 24", "BLIND_DRAWS = 25"],
    ["game/apple_placer.ts", "+ 2 * (this.#board.width", "+ 3 * (this.#board.width"],
    ["game/apple_placer.ts", "backwards ?? 0", "backwards ?? 1"],
    ["game/apple_placer.ts", "(backwards ?? 0)", "0"],
    ["game/apple_placer.ts", "return this.cells.length;", "return this.#board.size;"],
    ["matches/modes/campaign/rules_1.ts", "LIVES = 5", "LIVES = 6"],
    ["matches/modes/campaign/rules_1.ts", "DEFAULT_QUOTA = 10", "DEFAULT_QUOTA = 11"],
    ["matches/modes/versus/rules_1.ts", "ROUNDS_TO_WIN = 3", "ROUNDS_TO_WIN = 4"],
    ["matches/modes/versus/rules_1.ts", "MAX_ROUNDS = 99", "MAX_ROUNDS = 100"],
    ["matches/modes/versus/rules_2.ts", "SIDE_CELL = 2", "SIDE_CELL = 3"],
    ["matches/modes/versus/rules_2.ts", "LEAST_STEPS = 40", "LEAST_STEPS = 41"],
    ["matches/modes/versus/rules_2.ts", "APPLES_TO_WIN = 10", "APPLES_TO_WIN = 11"],
    ["matches/modes/versus/rules_2.ts", "longerWins: true", "longerWins: false"],
    ["matches/modes/campaign/rules_3.ts", "WORLD_LENGTH = 8", "WORLD_LENGTH = 9"],
    ["matches/modes/daily/rules_3.ts", "STREAM = 3", "STREAM = 4"],
    ["matches/modes/daily/rules_3.ts", "[0, 1, 1, 2]", "[0, 1, 2, 2]"],
    ["rules/twists/bonus.ts", "ODDS = 3", "ODDS = 4"],
    ["rules/twists/bonus.ts", "LONG = 15", "LONG = 16"],
    ["rules/twists/bonus.ts", "CLEARANCE = 2", "CLEARANCE = 3"],
    ["rules/twists/peaceful.ts", "SHORTEST = 2", "SHORTEST = 3"],
    ["rules/twists/rush.ts", "GAIN = 4", "GAIN = 5"],
    ["rules/twists/rush.ts", "TOP_PACE = 180", "TOP_PACE = 181"],
    ["rules/twists/rush.ts", "LEAST_STEP_MS = 45", "LEAST_STEP_MS = 44"],
    ["rules/twists/placing.ts", "CLEARANCE = 3", "CLEARANCE = 4"],
    ["rules/twists/placing.ts", "TRIES = 24", "TRIES = 25"],
    ["rules/twists/keys.ts", "APART = 5", "APART = 8"],
    ["rules/twists/crates.ts", "APART = [2, 5]", "APART = [2, 6]"],
    ["rules/twists/poison.ts", "APART = [1, 3]", "APART = [1, 4]"],
    ["rules/twists/statue.ts", "LIFETIME = 3", "LIFETIME = 4"],
    ["rules/twists/mines.ts", "FUSE = 6", "FUSE = 7"],
    ["rules/twists/mines.ts", "TRIGGER = 4", "TRIGGER = 5"],
    ["rules/twists/arrows.ts", "KEPT = 16", "KEPT = 17"],
    ["rules/twists/warp.ts", "CLEARANCE = 4", "CLEARANCE = 5"],
    ["rules/twists/way_out.ts", "ROOM_ENOUGH = 30", "ROOM_ENOUGH = 12"],
    ["rules/twists/winged.ts", "STEPS_A_FLAP = 3", "STEPS_A_FLAP = 4"],
    ["rules/twists/winged.ts", "STILL_WITHIN = 2", "STILL_WITHIN = 3"],
    ["rules/twists/bonus.ts", "worth: 4", "worth: 5"],
    ["rules/twists/bonus.ts", "STEPS = 18", "STEPS = 19"],
    ["rules/twists/bonus.ts", "STEPS = 24", "STEPS = 25"],
  ]
) {
  Deno.test(`a golden game fails if "${from}" in ${file} becomes "${to}"`, async () => {
    assert((await brokenBy(file, from, to)).length > 0);
  });
}

for (const length of [31, 33]) {
  Deno.test(`an old run keeps its table if the campaign gets ${length} levels`, async () => {
    const change = [
      "matches/modes/campaign/rules_1.ts",
      "CAMPAIGN_LENGTH = 32",
      `CAMPAIGN_LENGTH = ${length}`,
    ];
    assertEquals(await brokenBy(...change), []);
  });
}

Deno.test("with newer rules about, a replay is written back and ranked by its own", async () => {
  const copy = changedModel("matches/modes/modes.ts", "1: MODES,", "99: MODES, 1: MODES,");
  const rules = join(copy, "game/rules.ts");
  const load = (file) => import(pathToFileURL(join(copy, file)));
  Deno.writeTextFileSync(rules, Deno.readTextFileSync(rules).replace(/(?<=_VERSION = )\d+/, "99"));
  const { replayFromJson } = await load("replays/reader.ts");
  const { replayToJson } = await load("replays/writer.ts");
  const { playReplay } = await load("replays/playback.ts");
  const { tableOf } = await load("scores/table_id.ts");
  const [{ replay, table }] = GOLDEN_GAMES;
  for (const rules of [1, 99]) {
    const match = playReplay(replayFromJson({ ...replay, rules }, "golden"));
    assertEquals([match.rulesVersion, replayToJson(match.replay())], [rules, { ...replay, rules }]);
    assertEquals((await tableOf(match.setup)).id === table, rules === 1);
  }
});
