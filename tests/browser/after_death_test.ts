// From the moment of death, each key does the same whatever the score and however soon it comes.
import { assert, assertEquals } from "@std/assert";
import { Random } from "../../model/base/random.ts";
import {
  assertAccessible,
  browserTest,
  button,
  perform,
  phaseOf,
  runUntil,
  secondTab,
  stat,
} from "../support/browser.ts";
import { finishedMatch } from "../support/games.ts";
import { eventually, storedScores } from "../support/processes.ts";

const MATCH = finishedMatch(2);
const BETTER = finishedMatch(4);
const frozen = { frozen: true };

const asAda = {
  frozen: true,
  before: ({ server }) => server.call("PUT", "/api/player", { name: "Ada", at: 1 }),
};

const names = async (server) => (await storedScores(server.dir)).map(({ name }) => name).join();
const playerOf = (page) => page.locator(".player bdi").textContent();

/** The phases that a key may lead to from a game that is over. Any other key leaves it over. */
const LEADS_TO = { r: ["ready"], Enter: ["ready"], b: ["ready"], u: ["countdown", "ready"] };

for (const seed of [1, 2]) {
  browserTest(
    `random keys round a death rename nothing, seed ${seed}`,
    asAda,
    async ({ page, server }) => {
      const random = new Random(seed);
      const pick = (list) => list[random.below(list.length)];
      const keys = [..."rbupwasd", "Enter", "ArrowUp", "ArrowLeft", "Space", "Escape"];
      const tried = new Set();
      for (let game = 0; game < 8; game++) {
        const match = pick([MATCH, finishedMatch(1), BETTER]);
        await perform(page, match, { to: match.steps - random.below(2) });
        for (let press = 0; press < 6; press++) {
          await page.clock.runFor(pick([0, 30, 120, 450, 1000]));
          const key = pick(keys);
          const seen = await page.evaluate(() => ({
            phase: document.querySelector("[data-phase]").dataset.phase,
            score: document.querySelector("[data-stat=Score] b").textContent,
            result: document.querySelector(".result")?.textContent,
            row: document.querySelector(".place [aria-current] > b")?.textContent,
            takers: document.querySelectorAll("dialog, input").length,
          }));
          assertEquals([seen.takers, seen.row ?? seen.score], [0, seen.score]);
          assert(
            !seen.result || seen.phase === "over" && seen.result.includes(` ${seen.score} point`),
          );
          await page.keyboard.press(key);
          if (seen.phase !== "over") continue;
          tried.add(key);
          await eventually(
            async () => (LEADS_TO[key] ?? ["over"]).includes(await phaseOf(page)),
            key,
          );
        }
        await page.keyboard.press("r");
      }
      assert(tried.size > 7, `only ${[...tried]} were tried`);
      assertEquals([new Set((await names(server)).split(",")), await playerOf(page)], [
        new Set(["Ada"]),
        "Ada",
      ]);
    },
  );
}

browserTest(
  "a place that was hurried past is told at once, and never over a later result",
  asAda,
  async ({ page }) => {
    await perform(page, MATCH);
    await page.keyboard.press("r");
    await page.getByText(`Ada is number 1 on box, with ${MATCH.score} points.`).waitFor();
    await perform(page, BETTER);
    await runUntil(page, ".place");
    assertEquals(await page.locator(".place li").allTextContents(), [
      `Ada${BETTER.score}`,
      `Ada${MATCH.score}`,
    ]);
    assertEquals(await page.locator(".notice").count(), 0);
    await assertAccessible(page, "a result with its table");
  },
);

browserTest("B at the moment of a first death races that game", frozen, async ({ page }) => {
  await page.waitForLoadState("networkidle");
  await perform(page, MATCH);
  for (const key of ["b", "ArrowUp"]) await page.keyboard.press(key);
  await page.getByText("Racing a ghost").waitFor();
  assertEquals(await phaseOf(page), "playing");
});

browserTest(
  "a race that waits for its first key is there after a reload",
  frozen,
  async ({ page }) => {
    await perform(page, MATCH);
    await page.keyboard.press("b");
    await page.getByText("Racing a ghost").waitFor();
    await page.reload();
    await page.getByText("Racing a ghost").waitFor();
    await perform(page, BETTER);
    const { ghost } = await page.evaluate(() =>
      JSON.parse(Object.values(sessionStorage).find((text) => text.includes('"launch"')))
    );
    assertEquals(JSON.parse(ghost).steps, BETTER.steps);
  },
);

for (const [answer, name] of [["Enter", "Bo"], ["Escape", "Player"]]) {
  browserTest(
    `the first top-ten result asks for a name, and after ${answer} none does`,
    frozen,
    async ({ page, server }) => {
      await perform(page, MATCH);
      await runUntil(page, ".place input");
      await page.keyboard.press("Shift+B");
      await page.keyboard.type("o");
      await page.keyboard.press(answer);
      await page.keyboard.press("r");
      await perform(page, BETTER);
      await runUntil(page, ".place");
      assertEquals(await page.locator("input").count(), 0);
      await eventually(async () => await names(server) === `${name},${name}`);
    },
  );
}

for (
  const [name, isOffered] of [["Rob", false], ["sam lee", true], ["bruno", true], [
    "nina Lee",
    true,
  ], [
    "dad",
    true,
  ]]
) {
  browserTest(`"${name}" typed with no click is kept`, frozen, async ({ page, server }) => {
    await perform(page, MATCH);
    await runUntil(page, ".place input");
    for (const letter of name) await page.keyboard.press(letter.replace(/[A-Z]/, "Shift+$&"));
    // Its B has begun a race.
    if (name !== "bruno") await button(page, /^Play again/).click();
    if (isOffered) {
      assertEquals(await names(server), "Player");
      await page.locator(".notice", { hasText: `Is your name ${name}?` }).getByText("Yes").click();
    }
    await eventually(async () => await names(server) === name);
    assertEquals(await button(page, "Mute").count(), 1);
  });
}

browserTest(
  "the game's keys work at the first name prompt, and never become a name",
  frozen,
  async ({ page, server }) => {
    await perform(page, MATCH);
    await runUntil(page, ".place input");
    for (const key of ["Shift+R", "Shift+R", "Enter"]) await page.keyboard.press(key);
    await perform(page, BETTER);
    await runUntil(page, ".place input");
    await page.keyboard.type("drwamp");
    assertEquals([await phaseOf(page), await button(page, "Unmute").count()], ["paused", 1]);
    await page.keyboard.press("Enter");
    assertEquals([await names(server), await page.locator("dialog").count()], ["Player,Player", 0]);
  },
);

browserTest(
  "N changes who is playing, in every tab, and only when that is confirmed",
  asAda,
  async (test) => {
    const { page, server } = test;
    const other = await secondTab(test);
    await perform(page, MATCH);
    await runUntil(page, ".place");
    for (const [answer, name] of [["Escape", "Ada"], ["Enter", "Bo"]]) {
      await page.keyboard.press("n");
      await page.locator("dialog input:focus").waitFor();
      await page.keyboard.type("Bo");
      await page.keyboard.press(answer);
      assertEquals([await playerOf(page), await stat(page, "Score")], [name, `${MATCH.score}`]);
    }
    await eventually(async () => (await other.clock.runFor(500), await playerOf(other) === "Bo"));
    await page.keyboard.press("Enter");
    await perform(page, BETTER);
    await runUntil(page, ".place");
    await eventually(async () => await names(server) === "Bo,Ada");
    await page.locator(".player").click();
    await page.getByLabel("Rename the score just set").check();
    await assertAccessible(page, "who is playing");
    await page.getByRole("dialog").getByRole("button", { name: "Ada" }).click();
    await eventually(async () => await names(server) === "Ada,Ada");
    await page.reload();
    await button(page, "Playing: Ada").waitFor();
  },
);
