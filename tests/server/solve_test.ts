import { assert, assertEquals, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { run } from "../../server/cli/run.ts";
import { snake, tempDir, tempFile } from "../support/processes.ts";

const solve = async (...args) =>
  JSON.parse((await snake(["solve", "6x6", "--rules", "benchmark", "--json", ...args])).out);

Deno.test("snake solve plays game i on seed + i, and gives the mean and its standard error", async () => {
  const [a, b] = [(await solve("--seed", "7")).meanSteps, (await solve("--seed", "8")).meanSteps];
  const { seconds, results, ...both } = await solve("--seed", "7", "--games", "2");
  assertEquals(both, {
    games: 2,
    won: 2,
    lost: 0,
    meanSteps: (a + b) / 2,
    standardError: Math.abs(a - b) / 2,
  });
  assertEquals(
    results,
    [a, b].map((steps, i) => ({ seed: 7 + i, ending: "won", steps, filled: 1 })),
  );
  assert(a !== b && seconds > 0);
});

Deno.test("snake solve --record saves a replay of the first game", async () => {
  const path = join(tempDir(), "first.json");
  const { meanSteps } = await solve();
  await solve("--games", "2", "--record", path);
  assertMatch(
    (await snake(["replay", path])).out,
    new RegExp(`with the autopilot.*won after ${meanSteps} steps`, "s"),
  );
});

Deno.test("snake solve counts a stalled game as lost, and keeps its progress bar off a pipe", async () => {
  const { code, out, err } = await snake([
    "solve",
    tempFile("spur.txt", "30 4 start=1,2\n4 0 29 0\n4 2 29 3"),
    "--rules",
    "benchmark",
  ]);
  assertMatch(
    out,
    /^1 game: 0 won, 1 lost \(0 died, 1 stalled\)\nMean steps: .*\nFilled: \d+(\.\d)?%.*\nQuartiles of steps: .*\nQuartiles of filled: .*\nWorst seed: 1 \(stalled/,
  );
  assertEquals([code, err], [0, ""]);
});

Deno.test("snake solve shows progress on a terminal, and clears it", async () => {
  const shown = [];
  await run(["solve", "40x40", "--rules", "benchmark"], undefined, {
    print() {},
    status: (text) => shown.push(text),
  });
  assertMatch(shown[0], /^\[#*-*\] game 1 of 1$/);
  assertEquals(shown.at(-1), "");
});

Deno.test("a replay that can't be written fails the command, though its game was the last", async () => {
  for (let run = 0; run < 5; run++) {
    const { code, err } = await snake(["solve", "3x3", "--record", "nodir/x.json"]);
    assertEquals([code, /can't be written/.test(err)], [1, true]);
  }
});
