import { assert, assertEquals } from "@std/assert";
import { formatReplay } from "../../model/replay_writer.ts";
import {
  browserTest,
  button,
  drop,
  perform,
  phaseOf,
  runUntil,
  visit,
} from "../support/browser.ts";
import { finishedMatch, submission } from "../support/games.ts";
import { eventually, sleep, storedScores } from "../support/processes.ts";

const MATCH = finishedMatch(2);

const names = async (server) => (await storedScores(server.dir)).map(({ name }) => name).join();

const withScores = (...names) => ({
  frozen: true,
  async before({ server }) {
    for (const [index, name] of names.entries()) {
      await server.call("POST", "/api/scores", submission(finishedMatch(3 + index), name));
    }
  },
});

for (
  const [haste, act] of Object.entries({
    "Enter": (page) => page.keyboard.press("Enter"),
    "R": (page) => page.keyboard.press("r"),
    "replay": async (page) => {
      await drop(page, "game.json", formatReplay(MATCH.replay()));
      await button(page, "Back to the game").click();
    },
    "replay and a reload": async (page) => {
      await drop(page, "game.json", formatReplay(MATCH.replay()));
      await page.getByLabel("Step").waitFor();
      await eventually(() => page.evaluate("sessionStorage['snake-tab-1:unnamed'].length > 2"));
      await page.reload();
      await button(page, "Back to the game").click();
    },
    "the menu": async (page) => {
      await button(page, "Menu").click();
      await page.clock.runFor(1000);
      await button(page, "Close").click();
    },
  })
) {
  browserTest(
    `a top-ten score gets its window after an early ${haste}`,
    { frozen: true },
    async ({ page, server }) => {
      await perform(page, MATCH);
      await page.clock.runFor(620);
      assertEquals(await page.getByRole("dialog").count(), 0);
      await act(page);
      await runUntil(page, "dialog input:focus");
      await page.keyboard.insertText("Ada");
      await eventually(async () => await names(server) === "Ada");
    },
  );
}

browserTest(
  "two people who make the same moves have a row each",
  { frozen: true },
  async ({ page, server }) => {
    for (const name of ["Ada", "Bo"]) {
      await perform(page, MATCH);
      await runUntil(page, "dialog input:focus");
      await page.keyboard.insertText(name);
      await page.getByRole("dialog").getByRole("button", { name: "Play again" }).click();
    }
    await eventually(async () => await names(server) === "Ada,Bo");
  },
);

browserTest(
  "any row can be renamed later, and a phone shows its whole name",
  withScores("Player", "Wolfgang Amadeus"),
  async ({ page, server }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await button(page, "High scores").click();
    await button(page, "Player").click();
    await page.keyboard.type("Ada\n");
    await button(page, "Ada").waitFor();
    await eventually(async () => await names(server) === "Wolfgang Amadeus,Ada");
    assert(
      await page.locator("bdi").first().evaluate((name) => name.scrollWidth <= name.clientWidth),
    );
  },
);

browserTest(
  "Back, Forward and a reload lead through the menu, a table and a replay",
  withScores("Ada"),
  async ({ page, server }) => {
    await server.call(
      "POST",
      "/api/scores",
      submission(finishedMatch(1, { levels: [{ ...MATCH.level, name: "wide", width: 30 }] }), "Bo"),
    );
    await button(page, "High scores").click();
    await page.getByLabel("Table").selectOption({ label: "wide" });
    await button(page, "Bo").waitFor();
    await button(page, "Watch game 1").click();
    await page.getByLabel("Step").waitFor();
    await page.reload();
    await page.getByText("wide").waitFor();
    await page.goBack();
    await button(page, "Bo").waitFor();
    await page.goForward();
    await button(page, "Back to the game").click();
    await button(page, "Bo").waitFor();
    await button(page, "Close").click();
    await eventually(() => page.url() === server.url);
    await button(page, "Menu").click();
    await button(page, "Settings").click();
    await page.reload();
    await page.getByRole("dialog", { name: "Settings" }).waitFor();
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await visit(page, `${server.url}?#replay`);
    await page.getByText("That replay is no longer here").waitFor();
  },
);

browserTest(
  "a slow answer does not open High Scores over a running game",
  { frozen: true },
  async ({ page }) => {
    await page.route(
      "**/api/tables/*",
      async (route) => (await sleep(600), route.continue().catch(() => {})),
    );
    await button(page, "High scores").click();
    await page.getByText("Loading").waitFor();
    await page.keyboard.press("Escape");
    await eventually(async () => await page.getByRole("dialog").count() === 0);
    await page.keyboard.press("ArrowUp");
    await sleep(1000);
    assertEquals([await phaseOf(page), await page.getByRole("dialog").count()], ["playing", 0]);
  },
);

browserTest(
  "the keys that start the next game are not typed into the name",
  { frozen: true },
  async ({ page }) => {
    await perform(page, MATCH);
    await page.clock.runFor(620);
    await page.keyboard.press("Enter");
    await runUntil(page, "dialog input:focus", 16);
    for (const key of "wd") await page.keyboard.press(key);
    assertEquals(await page.getByLabel("Your name").inputValue(), "Player");
  },
);
