import { assert, assertEquals } from "@std/assert";
import { formatReplay } from "../../model/replays/writer.ts";
import {
  assertAccessible,
  browserTest,
  button,
  drop,
  fromMenu,
  openLevels,
  perform,
  runUntil,
  stat,
  storedGame,
} from "../support/browser.ts";
import { finishedMatch, submission } from "../support/games.ts";
import { eventually } from "../support/processes.ts";

const MATCH = finishedMatch(2);

/** Counts the frames painted and the notes played. */
const spy = ({ page }) =>
  page.addInitScript(() => {
    for (
      const [{ prototype }, method] of [[CanvasRenderingContext2D, "clearRect"], [
        AudioContext,
        "createOscillator",
      ]]
    ) {
      const real = prototype[method];
      globalThis[method] = 0;
      prototype[method] = function (...args) {
        globalThis[method]++;
        return real.apply(this, args);
      };
    }
  });

async function paintsIn(page, ms) {
  const before = await page.evaluate("clearRect");
  await page.clock.runFor(ms);
  return await page.evaluate("clearRect") - before;
}

browserTest("every Classic screen passes axe in every theme, and fits a phone", {
  frozen: true,
  before: async ({ server }) => {
    for (let apples = 1; apples < 10; apples++) {
      await server.call(
        "POST",
        "/api/scores",
        submission(finishedMatch(apples, { seed: 2, speed: "extra-slow" }), "W".repeat(20)),
      );
    }
  },
}, async ({ page }) => {
  await drop(page, "bad.txt", "0 0");
  await page.locator(".notice").waitFor();
  await assertAccessible(page, "ready, with a notice");
  await button(page, "Dismiss").click();
  await perform(page, MATCH, { to: MATCH.steps - 1 });
  await assertAccessible(page, "playing");
  await page.keyboard.press("p");
  await assertAccessible(page, "paused");
  await page.keyboard.press("p");
  await assertAccessible(page, "countdown");
  await runUntil(page, ".place input");
  await assertAccessible(page, "a new high score");
  await page.getByLabel("Your name").press("Escape");
  await assertAccessible(page, "game over");
  for (
    const [title, open] of [
      ["Snake", () => button(page, "Menu").click()],
      ["Settings", () => fromMenu(page, "Settings")],
      ["Levels", () => openLevels(page)],
    ]
  ) {
    await open();
    await page.getByRole("dialog", { name: title }).waitFor();
    await assertAccessible(page, title);
    await button(page, "Close").click();
  }
  await button(page, "Watch replay").click();
  await page.getByLabel("Step").waitFor();
  await assertAccessible(page, "a replay");
});

browserTest("it paints every frame while the snake moves, and none otherwise", {
  animated: true,
  frozen: true,
  before: spy,
}, async ({ page }) => {
  await page.clock.runFor(100);
  assertEquals(await paintsIn(page, 1000), 0);
  await page.keyboard.press("ArrowUp");
  assertEquals(await paintsIn(page, 16 * 20), 20);
  await page.keyboard.press("p");
  await page.clock.runFor(100);
  assertEquals(await paintsIn(page, 1000), 0);
  await page.keyboard.press("p");
  await runUntil(page, "[data-phase=over]", 16);
  assert(await paintsIn(page, 500) > 20, "the crash is animated");
  await page.clock.runFor(500);
  assertEquals(await paintsIn(page, 1000), 0);
});

browserTest("with reduced motion, nothing but the snake moves", {
  frozen: true,
  before: spy,
}, async ({ page }) => {
  await page.keyboard.press("ArrowUp");
  await runUntil(page, "[data-phase=over]", 16);
  await page.clock.runFor(130);
  assertEquals(
    [await paintsIn(page, 500), await page.evaluate("document.getAnimations().length")],
    [0, 0],
  );
});

browserTest(
  "eating and dying make sounds, and M mutes them",
  { frozen: true, before: spy },
  async ({ page }) => {
    await perform(page, MATCH, { to: MATCH.steps - 1 });
    const bites = await page.evaluate("createOscillator");
    assert(bites > 0);
    await page.keyboard.press("m");
    await runUntil(page, "[data-phase=over]");
    assertEquals(await page.evaluate("createOscillator"), bites);
  },
);

browserTest("the board fills the window in device pixels, and resizing leaves the game alone", {
  frozen: true,
  context: { deviceScaleFactor: 2 },
}, async ({ page, server }) => {
  await perform(page, MATCH, { to: MATCH.steps - 1 });
  for (const [width, height] of [[360, 640], [1920, 1080]]) {
    await page.setViewportSize({ width, height });
    await eventually(() =>
      page.locator(".board canvas").evaluate((canvas) => {
        const box = canvas.getBoundingClientRect();
        return canvas.width === Math.round(2 * box.width) &&
          box.width > (innerWidth < 1000 ? innerWidth - 20 : innerHeight) &&
          box.height > 0.75 * innerHeight;
      })
    );
  }
  await page.keyboard.press("p");
  assertEquals((await storedGame(server, MATCH.steps - 1)).turns, submission(MATCH).replay.turns);
  assertEquals(await stat(page, "Score"), `${MATCH.score}`);
});

browserTest("the theme follows the system at first", {}, async ({ page }) => {
  const floor = () =>
    page.locator(".board canvas").evaluate((canvas) =>
      canvas.getContext("2d").getImageData(canvas.width / 2, 150, 1, 1).data[0]
    );
  assert(await floor() > 200);
  await page.emulateMedia({ colorScheme: "dark" });
  await eventually(async () => await floor() < 60);
});

browserTest(
  "a notice covers neither the board nor the slider, and goes with its level",
  {},
  async ({ page }) => {
    const overlaps = (selector) =>
      page.evaluate((selector) => {
        const [a, b] = [".notice", selector].map((one) =>
          document.querySelector(one).getBoundingClientRect()
        );
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      }, selector);
    const assertClear = async (selector) => {
      await page.locator(".notice").waitFor();
      for (const [width, height] of [[360, 640], [1100, 760], [1366, 768]]) {
        await page.setViewportSize({ width, height });
        assertEquals(await overlaps(selector), false, `${selector} at ${width}`);
      }
    };
    await drop(page, "split.txt", "9 9\n1 0 1 8");
    await assertClear("canvas");
    await fromMenu(page, "Daily");
    assertEquals(await page.locator(".notice").count(), 0);
    await drop(page, "game.json", formatReplay(MATCH.replay()));
    await page.getByLabel("Step").waitFor();
    await drop(page, "bad.txt", "0 0");
    for (const selector of ["canvas", "[type=range]"]) await assertClear(selector);
  },
);
