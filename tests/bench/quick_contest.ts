// Needs Python, and what compile:offline needs. What a contest of quick bots takes against version 1.1.0.
import { join } from "@std/path";
import { task } from "../support/executable.ts";
import { folderOf, ROOT, tempDir } from "../support/processes.ts";
import { percentile, report } from "./measure.ts";

const earlier = tempDir();
const unpack = ["-c", 'git archive e5324d9 | tar -x -C "$0"', earlier];
await new Deno.Command("sh", { args: unpack, cwd: ROOT }).output();
for (const root of [ROOT, earlier]) await task(["compile:offline"], root);
const builds = [ROOT, earlier].map((root) => join(root, "dist", "snake"));
const run = (build, args, cwd?) =>
  new Deno.Command(build, { args: ["arena", ...args], cwd }).outputSync();
const starter = run(builds[0], ["--starter", "python"]).stdout;
const names = [..."abcd"].map((name) => `${name}.py`);
const cwd = folderOf(Object.fromEntries(names.map((name) => [name, starter])));

for (const flags of [[], ["--against", "easy,medium", "--games", "4"]]) {
  const ratios = Array.from({ length: 7 }, () => {
    const [own, other] = builds.map((build) => {
      const start = performance.now();
      if (!run(build, [...names, ...flags], cwd).success) throw new Error(`${build} failed`);
      return performance.now() - start;
    });
    return own / other;
  });
  report(
    `four starters ${flags.join(" ")} against version 1.1.0's`,
    `${percentile(ratios, 0.5).toFixed(2)}× (${ratios.map((one) => one.toFixed(2))})`,
  );
}
