import { assert, assertEquals, assertMatch } from "@std/assert";
import { builtInLevel } from "../../levels/catalog.ts";
import { dailyGame } from "../../levels/daily_games.ts";
import { parseLink } from "../../model/base/link.ts";
import { SPEEDS } from "../../model/game/rules.ts";
import {
  assertAccessible,
  browserTest,
  button,
  fromMenu,
  perform,
  plugInGamepads,
  runUntil,
  runUntilTrue,
  stat,
  storedGame,
  titleOf,
  visit,
} from "../support/browser.ts";
import { stagePlayed, storedAt, versusRound } from "../support/games.ts";
import { playLate } from "../support/late_player.ts";
import { storedScores } from "../support/processes.ts";

browserTest("campaign: a cleared level leads on, and can be started from after a reload", {
  frozen: true,
}, async ({ page, server }) => {
  await fromMenu(page, "Campaign");
  await page.locator(".map").waitFor();
  assertEquals(await page.locator(".map button:enabled").count(), 1);
  await assertAccessible(page, "the campaign's levels");
  await page.keyboard.press("Enter");
  await assertAccessible(page, "the campaign");
  await perform(page, stagePlayed(0));
  await page.getByRole("heading", { name: "Level 1 cleared!" }).waitFor();
  await runUntil(page, "[data-phase=ready]", 500);
  assertEquals([await titleOf(page), await stat(page, "Apples")], ["Level 2: box", "0/6"]);

  await visit(page, server.url);
  await button(page, /^Resume/).waitFor();
  await page.locator(".title").click();
  await button(page, /^2 box/).click();
  assertEquals([await titleOf(page), await stat(page, "Score")], ["Level 2: box", "0"]);
});

browserTest("campaign: each death costs a life, and a run from level 1 is ranked and watchable", {
  frozen: true,
}, async ({ page, server }) => {
  await fromMenu(page, "Campaign");
  await button(page, /^1 meadow/).click();
  await perform(page, stagePlayed(0));
  for (const lives of ["5", "4", "3", "2", "1"]) {
    await runUntil(page, "[data-phase=ready]", 500);
    assertEquals([await stat(page, "Lives"), await stat(page, "Apples")], [lives, "0/6"]);
    await page.keyboard.press("ArrowUp");
  }
  await runUntil(page, ".place input", 500);
  const [{ table, score }] = await storedScores(server.dir);
  assertEquals([table, `${score}`], ["campaign · four worlds", await stat(page, "Score")]);
  await button(page, "Watch replay").click();
  await page.getByLabel("Step").press("End");
  assertEquals(await stat(page, "Score"), `${score}`);
});

browserTest("versus: people steer their own snakes by keys and pads, and someone wins", {
  frozen: true,
}, async ({ page, server }) => {
  await fromMenu(page, "Versus");
  for (const [seat, player] of ["person", "person", "person", "easy", "medium", "hard"].entries()) {
    await page.getByLabel(`Snake ${seat + 1}`).selectOption(player);
  }
  await assertAccessible(page, "choosing the players");
  await button(page, "Start").click();
  await assertAccessible(page, "versus");
  const press = await plugInGamepads(page, 3);
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("w");
  await press(2, "S");
  await runUntil(page, "[data-phase=playing]", 50);
  await page.clock.runFor(16);
  await page.keyboard.press("p");
  assertEquals((await storedGame(server, 1)).turns.slice(0, 3), ["W", "N", "S"]);

  await visit(page, server.url);
  await button(page, /^Resume/).waitFor();
  assertEquals(await page.locator(".standings li").last().getAttribute("title"), "Computer 3");
  await page.locator(".title").click();
  for (const seat of [6, 5, 4, 3]) await page.getByLabel(`Snake ${seat}`).selectOption("");
  await page.getByLabel("Snake 2").selectOption("hard");
  await button(page, /^arena/i).click();
  await button(page, /^box/i).click();
  await button(page, "Start").click();
  await page.keyboard.press("Enter");
  await runUntil(page, "[data-phase=over]", 1000);
  assertMatch(
    await page.locator("#announcer").textContent(),
    /^Computer 1 wins the match! Computer 1 has 3/,
  );
});

browserTest("daily: the date picks the game, which has its own table and a line to copy", {
  frozen: true,
  context: { permissions: ["clipboard-read", "clipboard-write"] },
}, async ({ page, server }) => {
  const setup = dailyGame("2027-01-01");
  const match = playLate(setup, 25);
  await page.clock.setSystemTime(new Date(2027, 0, 1, 12));
  const { name } = match.level;
  await fromMenu(page, "Daily");
  assertEquals(await titleOf(page), `Daily: ${name}`);
  await assertAccessible(page, "the daily game");
  await perform(page, match, { stepMs: SPEEDS[setup.speed].stepMs });
  await runUntil(page, ".place input");
  await button(page, "Copy result").click();
  await button(page, "Copied").waitFor();
  const [line, link] = (await page.evaluate("navigator.clipboard.readText()")).split(" http");
  assertEquals(JSON.parse((await parseLink(link, 1e6)).text).day, "2027-01-01");
  assertEquals(
    line,
    `Snake daily 2027-01-01 (smile, relaxed): ${match.score} points, ${match.apples} apples, 🥉 bronze`,
  );
  assertEquals((await storedScores(server.dir))[0].table, "daily 2027-01-01");
});

browserTest(
  "the speed shown is the speed played, after 0 on any screen",
  { frozen: true },
  async ({ page, server }) => {
    await fromMenu(page, "Daily");
    await page.keyboard.press("0");
    await fromMenu(page, "Versus");
    assertEquals(
      await page.locator("dialog [aria-label=Speed] [aria-pressed=true]").textContent(),
      "Normal",
    );
    await button(page, "Start").click();
    await page.keyboard.press("0");
    await page.getByText("Extra-slow").waitFor();
    await page.keyboard.press("Enter");
    await runUntil(page, "[data-phase=playing]", 50);
    await page.clock.runFor(16);
    await page.locator(".title").click();
    assertEquals(
      await page.locator("dialog [aria-label=Speed] [aria-pressed=true]").textContent(),
      "Extra-slow",
    );
    assertEquals((await storedGame(server, 1)).speed, "extra-slow");
  },
);

browserTest("versus: an extra-slow match on a wrapping level goes on after player 1 dies", {
  frozen: true,
  before({ server }) {
    const match = versusRound(["easy", "hard", "hard"], {
      levels: [builtInLevel("meadow")],
      speed: "extra-slow",
    });
    const { tick } = match.game.snakes[0].death;
    assert(tick < match.steps);
    const document = { ...storedAt(match, tick - 1), options: ["person", "hard", "hard"] };
    return server.store("resume", document);
  },
}, async ({ page, server }) => {
  const { steps } = (await server.latest("resume")).replay;
  await button(page, /^Resume/).click();
  await runUntilTrue(
    page,
    async () => (await server.latest("resume")).replay.steps > steps + 30,
  );
});
