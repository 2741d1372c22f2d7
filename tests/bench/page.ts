import { openLevel } from "../../model/levels/level.ts";
import { Autopilot } from "../../model/players/autopilot/autopilot.ts";
import { formatReplay, replayToJson } from "../../model/replays/writer.ts";
import { button, drop, fromMenu, KEYS, launch, phaseOf, visit } from "../support/browser.ts";
import { matchOf, storedAt } from "../support/games.ts";
import { serve, sleep } from "../support/processes.ts";
import { percentile, report } from "./measure.ts";

const browser = await launch();

async function onPage(args, prepare, measure) {
  await using server = await serve(["--seed", "1", ...args]);
  await using page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await prepare(page, server);
  await visit(page, server.url);
  return await measure(page);
}

async function freeze(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

/** Plays one game twice on a frozen clock, once with a turn, and finds the first frame to differ. */
async function framesToRespond(delay) {
  const film = (key) =>
    onPage([], freeze, async (page) => {
      const frames = [];
      await page.keyboard.press("ArrowUp");
      await page.clock.runFor(delay);
      await page.keyboard.press(key);
      while (frames.length < 3) {
        await page.clock.runFor(16);
        frames.push(await page.locator(".board canvas").evaluate((canvas) => canvas.toDataURL()));
      }
      return frames;
    });
  const [straight, turned] = [await film("x"), await film("ArrowLeft")];
  return straight.findIndex((frame, index) => frame !== turned[index]) + 1 || Infinity;
}

/** The snake meets the edge in step 501, which is 500 steps after its first. */
function drift() {
  return onPage(["9x1001"], () => {}, async (page) => {
    await button(page, "Turbo").click();
    await page.evaluate(() => {
      globalThis.took = new Promise((resolve) => {
        const times = [];
        new MutationObserver(() =>
          times.push(performance.now()) === 2 && resolve(times[1] - times[0])
        )
          .observe(document.querySelector("[data-phase]"), { attributeFilter: ["data-phase"] });
      });
    });
    await page.keyboard.press("ArrowUp");
    return Math.abs(await page.evaluate("took") / (500 * 55) - 1);
  });
}

/** Notes the script time of every frame in the page's `times`. */
function timeFrames(page) {
  return page.addInitScript(() => {
    const request = requestAnimationFrame;
    globalThis.times = [];
    globalThis.requestAnimationFrame = (callback) =>
      request((now) => {
        const start = performance.now();
        callback(now);
        // Preact renders in a microtask, which is in the queue ahead of this one.
        queueMicrotask(() => globalThis.times.push(performance.now() - start));
      });
  });
}

/** The autopilot's frames at top speed, until the game ends or for 20 seconds. */
function watchTimes(level) {
  return onPage([level], timeFrames, async (page) => {
    await fromMenu(page, "Watch");
    await button(page, "Max").click();
    const start = performance.now();
    await page.locator("[data-phase=over]").waitFor({ timeout: 20_000 }).catch(() => {});
    return { seconds: (performance.now() - start) / 1000, times: await page.evaluate("times") };
  });
}

/** A game whose snake is 2,000 long at step `from`, and goes on for 400 steps. */
function longGame() {
  const match = matchOf({ levels: [openLevel(71, 45)], speed: "turbo" });
  const pilot = new Autopilot(match.game);
  while (match.game.snakes[0].length < 2000 && !match.roundOver) match.step([pilot.next()]);
  const from = match.steps;
  while (match.steps < from + 400 && !match.roundOver) match.step([pilot.next()]);
  if (match.roundOver) throw new Error("The pilot died.");
  return { match, from };
}

const during = async (
  page,
  ms,
) => (await page.evaluate("times = []"), await sleep(ms), page.evaluate("times"));

function frameTimes({ match, from }, theme) {
  return onPage([], timeFrames, async (page) => {
    await page.evaluate(`document.documentElement.dataset.theme = "${theme}"`);
    await drop(page, "long.json", formatReplay(match.replay()));
    await page.getByLabel("Step").fill(`${from}`);
    await sleep(1000);
    const moving = await during(page, 15_000);
    await button(page, "Pause").click();
    await sleep(1000);
    return { moving, idle: (await during(page, 2000)).length };
  });
}

/** Races that game's ghost from `from`. The page presses each key once the step before has been made. */
function raceTimes({ match, from }) {
  const turns = match.replay().turns[0].filter(({ step }) => step >= from)
    .map(({ step, direction }) => [step - from, KEYS[direction]]);
  const document = { ...storedAt(match, from), ghost: replayToJson(match.replay()) };
  const store = async (page, server) => {
    await timeFrames(page);
    await server.store("resume", document);
  };
  return onPage([], store, async (page) => {
    await button(page, /^Resume/).click();
    await page.evaluate((turns) => {
      const press = (code) => dispatchEvent(new KeyboardEvent("keydown", { code, key: code }));
      // Every step takes one turn from the queue, whether or not there is one.
      const shift = Array.prototype.shift;
      let step = 0;
      if (turns[0][0] === 0) press(turns[0][1]);
      Array.prototype.shift = function () {
        const taken = shift.call(this);
        const isStep = new Error().stack.split("\n")[2].includes(".move");
        const turn = isStep && ++step && turns.find(([at]) => at === step);
        if (turn) queueMicrotask(() => press(turn[1]));
        return taken;
      };
    }, turns);
    await page.locator("[data-phase=playing]").waitFor();
    const times = await during(page, 15_000);
    if (await phaseOf(page) !== "playing") throw new Error("The racer died.");
    return times;
  });
}

/** Four experts in Versus. */
function expertTimes() {
  return onPage(["arena"], timeFrames, async (page) => {
    await fromMenu(page, "Versus");
    for (let seat = 1; seat <= 4; seat++) {
      await page.getByLabel(`Snake ${seat}`).selectOption("expert");
    }
    await button(page, "Start").click();
    await page.locator("[data-phase=playing]").waitFor();
    return await during(page, 15_000);
  });
}

function reportFrames(what, times) {
  const p99 = percentile(times, 0.99);
  report(
    what,
    `${(p99 / (1000 / 60)).toFixed(2)} of a frame (${p99.toFixed(1)} ms, median ${
      percentile(times, 0.5).toFixed(1)
    } ms, ${times.length} frames)`,
  );
}

const frames = [];
for (const delay of [128, 160, 208]) frames.push(await framesToRespond(delay));
report("frames from a key to a changed picture, at worst", Math.max(...frames));
report("drift of the step clock over 500 steps", `${(100 * await drift()).toFixed(3)}%`);
const long = longGame();
const { moving, idle } = await frameTimes(long, "light");
reportFrames("script time a frame at length 2,000, p99", moving);
reportFrames("the same in a race, with a ghost as long", await raceTimes(long));
reportFrames("the same replay in Retro LCD", (await frameTimes(long, "lcd")).moving);
reportFrames("script time a frame among four experts, p99", await expertTimes());
report("frames in 2 s while nothing moves", idle);
for (const level of ["box", "30x30", "hive", "63x63", "500x500"]) {
  const { seconds, times } = await watchTimes(level);
  const [median, worst] = [0.5, 1].map((share) => percentile(times, share).toFixed(1));
  report(
    `Watch at top speed on ${level}`,
    `${seconds.toFixed(1)} s, script time a frame: median ${median} ms, worst ${worst} ms`,
  );
}
await browser.close();
