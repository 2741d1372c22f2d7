import { assertEquals, assertNotEquals } from "@std/assert";
import {
  assertAccessible,
  browserTest,
  button,
  fromMenu,
  phaseOf,
  runUntil,
  stat,
} from "../support/browser.ts";
import { storedScores } from "../support/processes.ts";

/** Lists the scores that a page submits. The server would refuse them, so it can't be asked. */
function submissionsOf(page) {
  const sent = [];
  page.on("request", (request) => {
    if (request.method() === "POST" && request.url().endsWith("/api/scores")) {
      sent.push(request.url());
    }
  });
  return sent;
}

browserTest(
  "watch: the autopilot fills the board at top speed, and is not ranked",
  {},
  async ({ page, server }) => {
    const submissions = submissionsOf(page);
    await fromMenu(page, "Watch");
    await button(page, "Max").click();
    await page.getByRole("heading", { name: "The board is full!" }).waitFor();
    await assertAccessible(page, "watching");
    assertEquals([await storedScores(server.dir), submissions], [[], []]);
  },
);

browserTest("watch: the plan can be switched off, and a steering key takes over, unranked", {
  frozen: true,
}, async ({ page, server }) => {
  const picture =
    async () => (await page.clock.runFor(32),
      page.locator(".board canvas").evaluate((canvas) => canvas.toDataURL()));
  const submissions = submissionsOf(page);
  await fromMenu(page, "Watch");
  await runUntil(page, `[data-stat=Score] b:not(:text-is("0"))`);
  await button(page, "Pause").click();
  await page.clock.runFor(1000);
  const withPlan = await picture();
  await button(page, "Plan").click();
  assertNotEquals(await picture(), withPlan);
  await button(page, /^Resume/).click();
  await runUntil(page, "[data-phase=playing]");
  await page.keyboard.press("w");
  await page.getByText("Not ranked: you took over").waitFor();
  await page.clock.runFor(6000);
  assertNotEquals(await stat(page, "Score"), "0");
  assertEquals([await phaseOf(page), await storedScores(server.dir), submissions], [
    "over",
    [],
    [],
  ]);
});
