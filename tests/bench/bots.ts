// Needs python3 and taskset.
import { openLevel } from "../../model/levels/level.ts";
import { stateLine } from "../../server/bots/state_line.ts";
import { matchOf } from "../support/games.ts";
import { bundled, snake, tempFile } from "../support/processes.ts";
import { percentile, report } from "./measure.ts";

/** It answers at once, without reading the line, and so runs in a circle until it starves or stalls. */
const BOT = tempFile(
  "bot.py",
  'import sys\nfor i, line in enumerate(sys.stdin): print("ESWN"[i % 4], flush=True)\n',
);
const PYTHON = new TextDecoder().decode(
  new Deno.Command("python3", { args: ["-c", "import sys; print(sys.executable)"] }).outputSync()
    .stdout,
).trim();

/** Round trips a second, of a state line that is made once. */
const BARE = tempFile(
  "bare.js",
  `
  const child = new Deno.Command(${JSON.stringify(PYTHON)}, { args: [${
    JSON.stringify(BOT)
  }], stdin: "piped", stdout: "piped" }).spawn();
  const line = new TextEncoder().encode(${
    JSON.stringify(`${stateLine(matchOf({ levels: [openLevel(17, 15)] }).game, 0)}\n`)
  });
  const writer = child.stdin.getWriter(), reader = child.stdout.getReader(), start = performance.now();
  for (let i = 0; i < 100_000; i++) { writer.write(line); await reader.read(); }
  console.log(100_000_000 / (performance.now() - start));
  Deno.exit();`,
);

const on = (cores, program) => ({ program: ["/usr/bin/taskset", "-c", cores, ...program] });

async function refereed(cores) {
  const args = [
    "solve",
    "17x15",
    "--bot",
    `"${PYTHON}" "${BOT}"`,
    "--games",
    "4",
    "--growth",
    "1",
    "--length",
    "1",
    "--json",
  ];
  const { results, seconds } = JSON.parse((await snake(args, on(cores, bundled()))).out);
  return results.reduce((sum, { steps }) => sum + steps, 0) / seconds;
}

async function seconds(cores, args) {
  const start = performance.now();
  await snake(args, on(cores, bundled()));
  return (performance.now() - start) / 1000;
}

const circling = `"${PYTHON}" "${BOT}"`;
const rounds = [];
const speedUp = async (...args) => await seconds("0", args) / await seconds("0,1", args);
for (let round = 0; round < 3; round++) {
  const bare = Number((await snake([], on("0", [Deno.execPath(), "run", "-A", BARE]))).out);
  const one = await refereed("0");
  rounds.push([
    one / bare,
    one,
    bare,
    await speedUp("arena", circling, circling, "--games", "1000"),
    await speedUp("solve", "20x20", "--games", "100"),
  ]);
}
const [share, one, bare, contest, solve] = rounds[0].map((_, i) =>
  percentile(rounds.map((round) => round[i]), 0.5)
);
report(
  "the referee against a bare pipe, on one core",
  `${share.toFixed(2)}× (${one.toFixed(0)} against ${bare.toFixed(0)} a second)`,
);
report(
  "two cores against one, in a contest of that bot",
  `${contest.toFixed(2)}× (${rounds.map((round) => round[3].toFixed(2))})`,
);
report("the same for the autopilot's games", `${solve.toFixed(2)}×`);
