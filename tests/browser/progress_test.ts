import { assert, assertEquals } from "@std/assert";
import { TWIST_GOALS } from "../../levels/medals.ts";
import { openLevel } from "../../model/levels/level.ts";
import { formatReplay } from "../../model/replays/writer.ts";
import { assertAccessible, browserTest, button, drop, titleOf } from "../support/browser.ts";
import { finishedMatch, submission } from "../support/games.ts";

const context = { viewport: { width: 1366, height: 768 } };

browserTest(
  "a newcomer meets five ways in, at most 14 controls, and no empty card",
  { context },
  async ({ page }) => {
    assertEquals(await page.locator(".modes button").allTextContents(), [
      "Play",
      "Campaign",
      "Puzzles",
      "Daily",
      "Versus",
    ]);
    assert(await page.locator(":is(button, a, input, select):visible").count() <= 14);
    assertEquals(await page.locator(".panel").count(), 1);
    await page.evaluate("location.hash = 'sprint'");
    await page.getByRole("group", { name: "Goal" }).getByRole("button", {
      name: "25",
      pressed: true,
    }).waitFor();
  },
);

browserTest("past play adds up, under old rules too, and Continue leads to a medal within reach", {
  context,
  async before({ server }) {
    const changes = { variant: { twists: ["poison"] }, rulesVersion: 4 };
    await server.call(
      "POST",
      "/api/scores",
      submission(finishedMatch(TWIST_GOALS.poison[1] - 1, changes)),
    );
  },
}, async ({ page }) => {
  const card = page.locator(".margin .progress");
  await card.getByText("1/45").waitFor();
  await assertAccessible(page, "the progress");
  await card.getByRole("button", { name: /^Continue.*for silver in poison/ }).click();
  assertEquals(await titleOf(page), "Twists: box");
});

browserTest("a replay's buttons are all on a small phone's screen", {
  context: { viewport: { width: 360, height: 640 } },
}, async ({ page }) => {
  await drop(
    page,
    "sprint.json",
    formatReplay(finishedMatch(3, { mode: "sprint", variant: { twists: ["walls"] } }).replay()),
  );
  const { x, width } = await button(page, "Download").boundingBox();
  assert(x + width <= 360);
  await assertAccessible(page, "the replay");
});

browserTest("scores under a twist's earlier rules are called so, and the new table leads to them", {
  args: ["--twists", "mines"],
  async before({ server }) {
    const changes = { variant: { twists: ["mines"] }, rulesVersion: 4 };
    const levels = [{ ...openLevel(14, 12), name: "box" }];
    await server.call(
      "POST",
      "/api/scores",
      submission(finishedMatch(2, { ...changes, levels }), "Bo"),
    );
    await server.call("POST", "/api/scores", submission(finishedMatch(2, changes), "Ada"));
  },
}, async ({ page }) => {
  await button(page, "High scores").click();
  await button(page, /earlier rules/).click();
  await button(page, "Ada").waitFor();
  const titles = await page.locator(".table-picker option").allTextContents();
  assertEquals(titles.map((title) => title.replace(/ \(\w{6}\)$/, "")), [
    "box · mines",
    "box · mines (earlier rules)",
    "box · mines (earlier rules)",
  ]);
});
