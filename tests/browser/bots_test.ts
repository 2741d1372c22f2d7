import { assertEquals, assertMatch } from "@std/assert";
import { Match } from "../../model/matches/match.ts";
import { Runner } from "../../model/matches/runner.ts";
import { computer } from "../../model/players/computers.ts";
import { replayFromJson } from "../../model/replays/reader.ts";
import { replayToJson } from "../../model/replays/writer.ts";
import { botThat, mockBattlesnake } from "../support/bots.ts";
import { assertAccessible, browserTest, button, fromMenu } from "../support/browser.ts";
import { eventually, storedScores } from "../support/processes.ts";

const CRASHING = botThat('if (state.tick === 12) throw new Error("oops"); say(safe);');
const args = ["--seed", "1", "--bot", `Crashy=${CRASHING}`, "--bot", "Strong=hard"];

browserTest(
  "a bot is offered in Watch, and its crash is explained",
  { args },
  async ({ page, server }) => {
    await fromMenu(page, "Watch");
    await page.getByRole("heading", { name: "The bot has stopped" }).waitFor();
    assertMatch(
      await page.locator(".notice").textContent(),
      /^Crashy: at step 12 it exited with code 1.*oops/,
    );
    await assertAccessible(page, "watching a bot");
    await page.getByLabel("Who plays").selectOption({ label: "Strong" });
    await button(page, "16×").click();
    await eventually(async () =>
      Number(await page.locator("[data-stat=Apples] b").textContent()) > 3
    );
    assertEquals(await storedScores(server.dir), []);
    await page.getByLabel("Who plays").press("ArrowUp");
    await page.getByText("Not ranked: you took over.").waitFor();
  },
);

browserTest("bots are rivals in Versus, round after round", { args }, async ({ page }) => {
  await fromMenu(page, "Versus");
  await assertAccessible(page, "choosing bots");
  await button(page, "Start").click();
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Strong wins the round" }).waitFor({ timeout: 30_000 });
  await page.getByText("Strong has 2").first().waitFor({ timeout: 30_000 });
});

function onCores(value) {
  return {
    args: ["--seed", "1", "arena"],
    before: ({ page }) =>
      page.addInitScript(
        (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
        value,
      ),
  };
}

async function playThreeExperts(page) {
  await fromMenu(page, "Versus");
  await page.getByLabel("Snake 1").selectOption("person");
  for (const seat of [2, 3, 4]) await page.getByLabel(`Snake ${seat}`).selectOption("expert");
  await button(page, "Start").click();
  await page.keyboard.press("Enter");
  await page.locator("[data-phase=playing]").waitFor();
}

browserTest("experts keep their workers from game to game", onCores(16), async ({ page }) => {
  await playThreeExperts(page);
  await eventually(() => page.workers().length >= 3);
  await playThreeExperts(page);
  assertEquals(page.workers().length, 3);
});

browserTest(
  "experts that share a worker make the moves that they would alone",
  onCores(2),
  async ({ page, server }) => {
    await playThreeExperts(page);
    await page.waitForTimeout(1000);
    await page.keyboard.press("p");
    const played = await eventually(async () => {
      const body = await server.latest("resume");
      return body?.replay.steps > 1 && body.replay;
    });
    const match = new Match(replayFromJson(played, "replay").setup);
    const runner = new Runner(match, [{ move() {} }, ...[2, 3, 4].map(() => computer("expert"))]);
    while (match.steps < played.steps) runner.step();
    assertEquals(played.turns, replayToJson(match.replay()).turns);
  },
);

const mock = mockBattlesnake();
Deno.test.afterAll(() => mock[Symbol.asyncDispose]());

browserTest("under Battlesnake's rules a URL plays the expert, and hears of the end at once", {
  args: ["--rules", "battlesnake-constrictor", "--bot", mock.url, "--seed", "1", "7x7"],
}, async ({ page }) => {
  await page.getByLabel("Snake 1").selectOption("expert");
  await button(page, "Turbo").last().click();
  await assertAccessible(page, "choosing Battlesnake's rules");
  await button(page, "Start").click();
  await page.locator(".standings meter").first().waitFor();
  await page.getByRole("heading", { name: /wins the round|A draw/ }).waitFor();
  await page.keyboard.press("p");
  await eventually(() => mock.calls.at(-1).path === "/end");
  const moves = mock.calls.filter(({ path }) => path === "/move").map(({ body }) => body.turn);
  assertEquals([moves, mock.calls.at(-1).body.turn], [[...moves.keys()], moves.length]);
  assertEquals([mock.calls[1].body.game.ruleset.name, await page.locator(".notice").count()], [
    "constrictor",
    0,
  ]);
  await assertAccessible(page, "a battle");
});
