import { join } from "@std/path";
import { launch } from "../support/browser.ts";
import { compiledOffline } from "../support/executable.ts";
import { ROOT, serve, tempDir, tempFile } from "../support/processes.ts";
import { medians, peakMemory, percentile, report, timed } from "./measure.ts";

function run([program, ...args], env = {}) {
  const { success, stderr } = new Deno.Command(program, { args, env, cwd: ROOT }).outputSync();
  if (!success) throw new Error(new TextDecoder().decode(stderr));
}

const ratio = (a, b, unit) => `${(a / b).toFixed(2)}× (${a.toFixed(0)}, ${b.toFixed(0)} ${unit})`;

function compare(what, command, baseline) {
  const [time, baseTime] = medians(
    101,
    ...[command, baseline].map((one) => () => timed(() => run(one))),
  );
  const [memory, baseMemory] = medians(
    5,
    ...[command, baseline].map((one) => () => peakMemory(one)),
  );
  report(what, `time ${ratio(time, baseTime, "ms")}, memory ${ratio(memory, baseMemory, "MB")}`);
}

run([Deno.execPath(), "task", "compile:offline"]);
const snake = Deno.env.get("SNAKE_EXECUTABLE") ?? join(ROOT, "dist", "snake");
compare("snake test against an empty program", [snake, "test", "levels/box.txt"], [
  compiledOffline(""),
]);

/** From starting a server to a page on which `selector` matches, in a browser that is already open. */
async function launchTime(browser, program, dir, selector) {
  await using page = await browser.newPage();
  const start = performance.now();
  await using server = await serve([], { program: [program], dir });
  await page.goto(server.url, { waitUntil: "commit" });
  await page.waitForFunction((selector) => document.querySelector(selector), selector);
  return performance.now() - start;
}

const emptyServer = compiledOffline(`Deno.serve(
  { hostname: "127.0.0.1", port: 0, onListen: ({ port }) => console.log("http://127.0.0.1:" + port) },
  () => new Response("<p>", { headers: { "content-type": "text/html" } }),
);`);
const browser = await launch();
const dir = tempDir();
const ours = [];
const bare = [];
const filed = [];
const file = join(tempDir(), "snake.html");
run([snake, "page", file]);
async function fileTime() {
  await using page = await browser.newPage();
  const start = performance.now();
  await page.goto(`file://${file}`, { waitUntil: "commit" });
  await page.waitForFunction(() => document.querySelector("canvas[width]"));
  return performance.now() - start;
}
while (ours.length < 31) {
  ours.push(await launchTime(browser, snake, dir, "canvas[width]"));
  bare.push(await launchTime(browser, emptyServer, dir, "p"));
  filed.push(await fileTime());
}
await browser.close();
report(
  "launch to a playable board, against an empty page",
  ratio(percentile(ours, 0.5), percentile(bare, 0.5), "ms"),
);

report(
  "the one file, against that launch",
  ratio(percentile(filed, 0.5), percentile(ours, 0.5), "ms"),
);

const walls = (
  amount,
) => [
  snake,
  "levels",
  "--json",
  tempFile("walls.txt", `2000 2000\n${"9 9 1990 1990\n".repeat(amount)}`),
];
compare("50,000 large walls against one, on 2000×2000", walls(50_000), walls(1));
