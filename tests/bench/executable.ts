import { join } from "@std/path";
import { ROOT, tempDir, tempFile } from "../support/processes.ts";
import { medians, peakMemory, report, timed } from "./measure.ts";

function run([program, ...args], env = {}) {
  const { success, stderr } = new Deno.Command(program, { args, env, cwd: ROOT }).outputSync();
  if (!success) throw new Error(new TextDecoder().decode(stderr));
}

function compare(what, command, baseline) {
  const [time, baseTime] = medians(
    101,
    ...[command, baseline].map((one) => () => timed(() => run(one))),
  );
  const [memory, baseMemory] = medians(
    5,
    ...[command, baseline].map((one) => () => peakMemory(one)),
  );
  const ratio = (a, b, unit) => `${(a / b).toFixed(2)}× (${a.toFixed(0)}, ${b.toFixed(0)} ${unit})`;
  report(what, `time ${ratio(time, baseTime, "ms")}, memory ${ratio(memory, baseMemory, "MB")}`);
}

run([Deno.execPath(), "task", "compile:offline"]);
const snake = join(ROOT, "dist", "snake"), empty = join(tempDir(), "empty");
const deno = Deno.env.get("SNAKE_OFFLINE_DENO") ?? join(ROOT, "dist", "deno-1.41.0", "bin", "deno");
run([deno, "compile", "--no-config", "-o", empty, tempFile("empty.js", "")], { DENORT_BIN: deno });
compare("snake test against an empty program", [snake, "test", "levels/box.txt"], [empty]);

const walls = (
  amount,
) => [
  snake,
  "levels",
  "--json",
  tempFile("walls.txt", `2000 2000\n${"9 9 1990 1990\n".repeat(amount)}`),
];
compare("50,000 large walls against one, on 2000×2000", walls(50_000), walls(1));
