import { assert, assertEquals, assertMatch } from "@std/assert";
import { dailyGame } from "../../levels/daily_games.ts";
import {
  assertAccessible,
  browserTest,
  button,
  fromMenu,
  openLevels,
  perform,
  phaseOf,
  runUntil,
  titleOf,
} from "../support/browser.ts";
import { campaignRun, finishedMatch, storedAt, submission } from "../support/games.ts";
import { playLate } from "../support/late_player.ts";
import { eventually } from "../support/processes.ts";

const picture = (page) => page.locator(".board canvas").evaluate((canvas) => canvas.toDataURL());

browserTest("a wide home shows where the player stands, goes quiet, and never shifts the board", {
  frozen: true,
  context: { viewport: { width: 1366, height: 768 } },
  async before({ server }) {
    await server.call("POST", "/api/scores", submission(finishedMatch(13, { seed: 2 }), "Bo"));
    await server.call("PUT", "/api/documents/progress", { version: 1, cleared: 11 });
  },
}, async ({ page }) => {
  const box = () => page.locator(".board").boundingBox();
  const before = await box();
  const progress = page.getByLabel("Your progress");
  await progress.getByText("Desert, level 12 of 32").waitFor();
  await progress.getByRole("img", { name: "bronze medal", exact: true }).waitFor();
  await assertAccessible(page, "the home");
  await perform(page, finishedMatch(2), { to: 12 });
  assertEquals([await page.locator(".margin[inert]").count(), await box()], [2, before]);
  await assertAccessible(page, "the home during play");
  await page.keyboard.press("p");
  await button(page, /^warp$/i).click();
  await page.locator(".notice").waitFor();
  assertEquals([await titleOf(page), await phaseOf(page), await box()], [
    "Twists: box",
    "ready",
    before,
  ]);
  await openLevels(page);
  await page.getByRole("button", { name: /^box Best \d+ bronze medal/i }).waitFor();
});

browserTest("the Daily shows the streak and the month, and rolls over at midnight", {
  frozen: true,
  async before({ server }) {
    for (const day of ["2026-03-13", "2026-03-14"]) {
      await server.call("POST", "/api/scores", submission(playLate(dailyGame(day), 0)));
    }
  },
}, async ({ page }) => {
  await fromMenu(page, "Daily");
  await page.locator(".title").click();
  await page.getByRole("dialog").getByText("1 try · 2-day streak").waitFor();
  assertEquals(await page.locator(".month button").count(), 2);
  await page.evaluate(`navigator.clipboard.writeText = (text) => globalThis.copied = text, 0`);
  await button(page, "Copy result").click();
  assertMatch(
    await eventually(() => page.evaluate("globalThis.copied")),
    /^Snake daily 2026-03-14 .*🥇 gold http.*#snake.*end$/,
  );
  await assertAccessible(page, "the Daily's month");
  await button(page, "Close").click();
  await page.clock.setSystemTime(new Date(2026, 2, 15, 0, 0));
  await runUntil(page, "text=March 15", 1000);
  assertEquals(await titleOf(page), `Daily: ${dailyGame("2026-03-15").levels[0].name}`);
  await page.locator(".card").getByText("2-day streak", { exact: true }).waitFor();
});

browserTest("a run and progress from before the worlds carry on", {
  frozen: true,
  async before({ server }) {
    const run = campaignRun(3);
    await server.call("POST", "/api/scores", submission(run, "Old"));
    await server.store("run", storedAt(run, run.steps - 3), run.level.name);
    await server.call("PUT", "/api/documents/progress", { version: 1, cleared: 3 });
  },
}, async ({ page }) => {
  await fromMenu(page, "Campaign");
  await button(page, "The first campaign's top ten").click();
  await button(page, "Old").waitFor();
  await button(page, "Close").click();
  await fromMenu(page, "Campaign");
  await button(page, "Continue your run on bars").click();
  assertEquals([await titleOf(page), await phaseOf(page)], ["Level 4: bars", "paused"]);
  await page.locator(".title").click();
  await button(page, /^4 corners/).click();
  await page.getByText("Not ranked: begun on level 4.").waitFor();
});

browserTest("the snake's colour and pattern are the player's", {}, async ({ page }) => {
  const seen = new Set([await picture(page)]);
  await fromMenu(page, "Settings");
  for (const choice of ["Colour 3", "Stripe"]) {
    await button(page, choice).click();
    await eventually(async () => !seen.has(await picture(page)));
    seen.add(await picture(page));
  }
});

browserTest("Retro LCD moves a cell at a time, in square pixels", {
  frozen: true,
  before: ({ server }) => server.call("PATCH", "/api/settings", { changes: { theme: "lcd" } }),
}, async ({ page }) => {
  const frames = new Set();
  await page.keyboard.press("ArrowUp");
  for (let frame = 0; frame < 20; frame++) {
    await page.clock.runFor(16);
    frames.add(await picture(page));
  }
  assertEquals(frames.size, 3);
  const colours = await page.locator(".board canvas").evaluate((canvas) =>
    new Set(
      new Uint32Array(
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      ),
    ).size
  );
  assert(colours < 60, `${colours} colours: edges are being smoothed`);
});

browserTest(
  "in high contrast, walls are dimmer than the apple and still stand out",
  {},
  async ({ page }) => {
    const [apple, wall, side] = await page.evaluate(() => {
      document.documentElement.dataset.theme = "contrast";
      const board = document.querySelector(".board canvas");
      return ["apple", "wall", "wall-side"].map((name) => {
        board.style.color = `var(--${name})`;
        const [r, g, b] = getComputedStyle(board).color.match(/\d+/g).map((value) =>
          (value / 255) ** 2.2
        );
        return 0.2126 * r + 0.7152 * g + 0.0722 * b;
      });
    });
    assert(
      apple > 1.5 * wall && (Math.min(wall, side) + 0.05) / 0.05 >= 3,
      `${[apple, wall, side]}`,
    );
  },
);
