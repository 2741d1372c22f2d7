// Needs Python, and in SNAKE_EXECUTABLE another build. What a contest of quick bots takes against that.
import { percentile, report } from "./measure.ts";
import { folderOf } from "../support/processes.ts";

const builds = [
  new URL("../../dist/snake", import.meta.url).pathname,
  Deno.env.get("SNAKE_EXECUTABLE"),
];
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
    `four starters ${flags.join(" ")} against the other build`,
    `${percentile(ratios, 0.5).toFixed(2)}× (${ratios.map((one) => one.toFixed(2))})`,
  );
}
