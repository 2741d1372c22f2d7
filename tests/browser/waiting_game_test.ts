// What the bar shows is what the next game uses.
import { assertEquals } from "@std/assert";
import { formatReplay } from "../../model/replays/writer.ts";
import {
  browserTest,
  button,
  chooseSprint,
  drop,
  fromMenu,
  perform,
  stat,
  titleOf,
  visit,
} from "../support/browser.ts";
import { finishedMatch } from "../support/games.ts";
import { eventually } from "../support/processes.ts";

const speedOf = (page) => page.locator(".tools .choice [aria-pressed=true]").textContent();

browserTest(
  "a waiting Sprint takes a new speed and a twist, and outlasts a reload",
  {},
  async ({ page, server }) => {
    await chooseSprint(page);
    await page.getByRole("dialog").getByRole("button", { name: "Play" }).click();
    await server.call("PATCH", "/api/settings", { changes: { speed: "turbo" }, at: Date.now() });
    await eventually(async () => await speedOf(page) === "Turbo");
    await page.setViewportSize({ width: 1366, height: 768 });
    await server.call("PATCH", "/api/settings", {
      changes: { recentTwists: ["walls"] },
      at: Date.now(),
    });
    await page.locator(".switches button").first().click();
    await visit(page, server.url);
    await eventually(async () => await titleOf(page) === "Sprint: 17x15");
    assertEquals([
      await stat(page, "Apples"),
      await page.locator(".switches [aria-pressed=true]").count(),
    ], ["0/25", 1]);
  },
);

browserTest("a beaten ghost gives way to the game that beat it, and Escape leaves the race", {
  frozen: true,
}, async ({ page }) => {
  const better = finishedMatch(2);
  await drop(page, "ghost.json", formatReplay(finishedMatch(1).replay()));
  await button(page, /^Race/).click();
  for (const words of ["Past the ghost", "Neck and neck"]) {
    await perform(page, better, { to: better.steps - 1 });
    assertEquals(await page.locator(".race b").textContent(), words);
    await page.keyboard.press("r");
  }
  await page.keyboard.press("Escape");
  assertEquals(await page.locator(".race").count(), 0);
});

browserTest("a result shows the speed of the next game, and a reload keeps a waiting Daily", {
  frozen: true,
}, async ({ page }) => {
  await perform(page, finishedMatch(1));
  await fromMenu(page, "Play");
  await page.getByRole("dialog").getByRole("button", { name: "Relaxed" }).click();
  await page.keyboard.press("Escape");
  assertEquals(await page.locator(".bar [aria-pressed=true]").textContent(), "Relaxed");
  await page.evaluate("location.hash = 'daily'");
  await page.locator("dialog .primary").click();
  const title = await titleOf(page);
  await page.reload();
  await eventually(async () => title.startsWith("Daily") && await titleOf(page) === title);
});
