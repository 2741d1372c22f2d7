// Drives the page in a real, headless Chromium.
import { existsSync } from "node:fs";
import { assertEquals } from "@std/assert";
import { join } from "@std/path";
import axe from "npm:axe-core@4.14.1";
import { chromium } from "npm:playwright-core@1.66.1";
import { eventually, serve } from "./processes.ts";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "msedge",
];

export const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** So many steps at the end of a performed game are really painted. */
const SEEN_STEPS = 3;

export const KEYS = { N: "ArrowUp", E: "ArrowRight", S: "ArrowDown", W: "ArrowLeft" };

/** The first of some programs that is on PATH. */
export function onPath(names) {
  const isWindows = Deno.build.os === "windows";
  const folders = (Deno.env.get("PATH") ?? "").split(isWindows ? ";" : ":");
  return names.flatMap((name) =>
    folders.map((folder) => join(folder, isWindows ? `${name}.exe` : name))
  )
    .find((path) => {
      try {
        return Deno.statSync(path).isFile;
      } catch {
        return false;
      }
    });
}

/** Where Windows and macOS keep Chrome, which is not on PATH there. */
const INSTALLED = [
  "C:/Program Files/Google/Chrome/Application/chrome.exe",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

export const BROWSER = Deno.env.get("SNAKE_BROWSER") ?? onPath(NAMES) ??
  INSTALLED.find((path) => existsSync(path));

/** Chromium with no window of its own does the same work in half the time. */
const HEADLESS = Deno.env.get("SNAKE_BROWSER") ?? onPath(["chromium-headless-shell"]) ?? BROWSER;

/** A test that needs a program. Without it the test is skipped, but under CI it fails. */
export function testWith(program, missing, name, fn) {
  const ignore = !program && Deno.env.get("CI") !== "true";
  if (ignore) console.warn(`Skipped "${name}": ${missing}`);
  Deno.test({ name, ignore, sanitizeOps: false, sanitizeResources: false }, async () => {
    if (!program) throw new Error(missing);
    await fn();
  });
}

export function launch(flags = []) {
  return chromium.launch({ executablePath: HEADLESS, args: [...FLAGS, ...flags] });
}

/** The browser that the tests of one file share. Each has a context, and so storage, of its own. */
let shared;
Deno.test.afterAll(async () => await (await shared)?.close());

/**
 * A test with a server and a page on it. `args` go to `snake play`, `context` to the browser.
 * With `frozen`, the page's clock moves only by `page.clock.runFor`. Animations take a third of a test's
 * time, so motion is reduced unless it is `animated`. Any script error, or any
 * request to another origin, fails it.
 */
export function browserTest(
  name,
  { args = ["--seed", "1"], context = {}, frozen = false, animated = false, before, command, dir },
  fn,
) {
  const missing = "no Chrome, Chromium or Edge on PATH. Set SNAKE_BROWSER to one.";
  testWith(BROWSER, missing, name, async () => {
    shared ??= launch();
    await using server = await serve(args, { command, dir });
    const viewport = { width: 1100, height: 760 };
    const faults = [];
    const session = await (await shared).newContext({
      viewport,
      reducedMotion: animated ? "no-preference" : "reduce",
      ...context,
    });
    const deadline = setTimeout(() => session.close(), 180_000);
    try {
      session.setDefaultTimeout(15_000);
      session.on("weberror", (error) => faults.push(error.error().stack));
      session.on(
        "request",
        (sent) =>
          /^((blob:)?(http:\/\/127\.0\.0\.1:|file:|null\/)|data:)/.test(sent.url()) ||
          faults.push(sent.url()),
      );
      session.on(
        "console",
        (line) => /Content Security/.test(line.text()) && faults.push(line.text()),
      );
      const page = await session.newPage();
      // axe waits on timers, which a frozen page does not run.
      await session.addInitScript("globalThis.realTimeout = setTimeout.bind(globalThis)");
      if (frozen) await freeze(page);
      await before?.({ page, server });
      await (command ? page.goto(server.url) : visit(page, server.url));
      await fn({ page, server, session });
      assertEquals(faults, []);
    } finally {
      clearTimeout(deadline);
      await session.close();
    }
  });
}

async function freeze(page) {
  await page.clock.install({ time: new Date(2026, 2, 14, 12) });
  await page.clock.pauseAt(new Date(2026, 2, 14, 12, 1));
}

/** Loads the page and waits until it is alive. */
export async function visit(page, url) {
  await page.goto(url);
  await eventually(() =>
    page.evaluate(() => document.querySelector("canvas")?.hasAttribute("width"))
  );
}

export function phaseOf(page) {
  return page.locator("[data-phase]").getAttribute("data-phase");
}

/** Lets a frozen page's time pass until a selector matches. */
export async function runUntil(page, selector, stride = 100) {
  await eventually(async () => {
    if (await page.locator(selector).count() > 0) return true;
    await page.clock.runFor(stride);
  }, selector);
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: typeof name === "string" });
}

export async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByRole("button", { name: new RegExp(`^${name}`) }).click();
}

export function stat(page, label) {
  return page.locator(`[data-stat="${label}"] b`).textContent();
}

/** Presses the keys of a recorded match on a frozen page, each in the step before its turn. */
export async function perform(page, match, { stepMs = 115, from = 0, to = match.steps } = {}) {
  const turns = match.replay().turns[0].filter(({ step }) => step >= from && step < to);
  await page.keyboard.press(turns[0]?.step === from ? KEYS[turns.shift().direction] : "Enter");
  let now = 0;
  const runTo = async (step) => {
    const then = Math.round((step - from - 0.5) * stepMs);
    await page.clock.runFor(then - now);
    now = then;
  };
  const play = async (some, end) => {
    for (const { step, direction } of some) {
      await runTo(step);
      await page.keyboard.press(KEYS[direction]);
    }
    await runTo(end);
  };
  const unseen = to - SEEN_STEPS;
  if (unseen > from) {
    await withoutPixels(page, () => play(turns.filter(({ step }) => step < unseen), unseen));
  }
  await play(turns.filter(({ step }) => step >= unseen), to);
}

/** Pixels are most of what a frame costs. The page's code runs as ever, and only its strokes are dropped. */
async function withoutPixels(page, action) {
  const set = (isOff) =>
    page.evaluate((isOff) => {
      const pen = document.querySelector(".board canvas").getContext("2d");
      document.body.style.opacity = isOff ? "0" : "";
      for (const method of ["stroke", "fill", "drawImage", "clearRect"]) {
        if (isOff) pen[method] = () => {};
        else delete pen[method];
      }
    }, isOff);
  await set(true);
  await action();
  await set(false);
}

/** Drops a file on the page. */
export async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(([name, text]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], name));
    return transfer;
  }, [name, text]);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** Clicks something, and returns the text of the file that it downloads. */
export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return await Deno.readTextFile(await download.path());
}

/** Fails on any axe-core violation in any theme, or if the page scrolls at this size or a phone's. */
export async function assertAccessible(page, what) {
  await page.evaluate(`globalThis.axe || ((setTimeout) => {${axe.source}})(realTimeout)`);
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  const faults = [];
  const size = page.viewportSize();
  for (const theme of ["light", "dark", "contrast", "lcd"]) {
    const { violations } = await page.evaluate((theme) => {
      document.documentElement.dataset.theme = theme;
      // A theme changes only colours.
      return globalThis.axe.run(
        theme === "light" ? {} : { runOnly: ["color-contrast", "link-in-text-block"] },
      );
    }, theme);
    faults.push(...violations.map(({ id, nodes }) => `${theme}: ${id}: ${nodes[0].html}`));
  }
  for (const viewport of [{ width: 360, height: 640 }, size]) {
    await page.setViewportSize(viewport);
    faults.push(
      ...await page.evaluate(() =>
        [...document.querySelectorAll("html, .screen, .bar, .strip, .card, dialog, .content")]
          .filter((box) =>
            box.scrollWidth > box.clientWidth + 1 ||
            box.matches("html, .screen") && box.scrollHeight > innerHeight
          )
          .map((box) => `${box.tagName}.${box.className} overflows at ${innerWidth}`)
      ),
    );
  }
  assertEquals(faults, [], what);
}

/** The replay of the unfinished game, once the server has it at so many steps. */
export function storedGame(server, steps) {
  return eventually(async () => {
    const body = await server.latest("resume");
    return body?.replay.steps === steps && body.replay;
  }, `a stored game of ${steps} steps`);
}

/** Gives the page gamepads. `press(pad, button)` taps one on a frozen page. */
export async function plugInGamepads(page, amount) {
  await page.evaluate((amount) => {
    const pads = Array.from({ length: amount }, (_, index) => ({
      index,
      mapping: "standard",
      axes: [0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    }));
    navigator.getGamepads = () => (globalThis.wasPolled = true, pads);
    dispatchEvent(new Event("gamepadconnected"));
  }, amount);
  await eventually(
    async () => (await page.clock.runFor(16), page.evaluate("globalThis.wasPolled")),
  );
  const numbers = { A: 0, B: 1, LB: 4, RB: 5, menu: 8, start: 9, N: 12, S: 13, W: 14, E: 15 };
  return async (pad, name) => {
    for (const pressed of [true, false]) {
      await page.evaluate(
        `navigator.getGamepads()[${pad}].buttons[${numbers[name]}].pressed = ${pressed}`,
      );
      await page.clock.runFor(16);
    }
  };
}

/** Opens another tab on the game. It shares the first one's clock and local storage. */
export async function secondTab({ session, server }) {
  const page = await session.newPage();
  await visit(page, server.url);
  return page;
}

/** Lets a frozen page's time pass until a check holds. It asks the server for news each second. */
export function runUntilTrue(page, check) {
  return eventually(async () => await check() || void await page.clock.runFor(500), String(check));
}

/** The bar's title, as in "Classic: box". */
export async function titleOf(page) {
  return (await page.locator(".title :is(small, .name)").allTextContents()).join(": ");
}

/** Opens the editor and types a level's text. Returns the text's field. */
export async function edit(page, text) {
  if (await page.locator(".editor").count() === 0) await fromMenu(page, "Editor");
  await page.getByLabel("Level text").fill(text);
  return page.getByLabel("Level text");
}

/** Presses Save in the editor, and waits until it has worked. */
export async function save(page) {
  await button(page, "Save").click();
  await page.getByText("Saved.").waitFor();
}

/** Opens the picker of Classic's levels, by its address. */
export function openLevels(page) {
  return page.evaluate("location.hash = 'levels'");
}

/** Opens the Play window on a Sprint to 25, with the cursor on Play. */
export async function chooseSprint(page) {
  await fromMenu(page, "Play");
  await button(page, "25").click();
  await page.locator("dialog .primary").focus();
}
