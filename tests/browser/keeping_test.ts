// What a player has typed or made is kept, or they are told.
import { assertEquals, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { formatReplay } from "../../model/replays/writer.ts";
import { ROOT } from "../../server/build/tools.ts";
import { botThat } from "../support/bots.ts";
import {
  browserTest,
  button,
  downloaded,
  drop,
  edit,
  perform,
  phaseOf,
  runUntil,
  save,
  titleOf,
} from "../support/browser.ts";
import { finishedMatch, storedAt, versusRound } from "../support/games.ts";
import { eventually, storedScores, tempFile } from "../support/processes.ts";

const frozen = { frozen: true };
const names = async (server) => (await storedScores(server.dir)).map(({ name }) => name).join();
const player = async (server) => (await server.call("GET", "/api/player")).body.name;

async function dieWith(page, apples) {
  await perform(page, finishedMatch(apples));
  await runUntil(page, ".place input");
}

browserTest(
  "restart keys are no name, and a name that is left typed covers the earlier scores",
  frozen,
  async ({ page, server }) => {
    await dieWith(page, 1);
    await page.keyboard.type("rr");
    assertEquals(await phaseOf(page), "ready");
    await dieWith(page, 2);
    await page.keyboard.type("d r");
    assertEquals([await phaseOf(page), await player(server)], ["ready", undefined]);
    await page.reload();
    await eventually(() =>
      page.evaluate(() => document.querySelector("canvas").hasAttribute("width"))
    );
    await dieWith(page, 3);
    await page.getByLabel("Your name").click();
    await page.keyboard.type("daniel");
    await button(page, /^Play again/).click();
    await eventually(async () => await names(server) === "daniel,daniel,daniel");
    assertEquals(await player(server), "daniel");
  },
);

browserTest("a paused game belongs to the one who began it, after a reload too", {
  frozen: true,
  before: ({ server }) => server.call("PUT", "/api/player", { name: "Ada", at: 1 }),
}, async ({ page, server }) => {
  const match = finishedMatch(2);
  await perform(page, match, { to: match.steps - 1 });
  await page.keyboard.press("p");
  await page.keyboard.press("n");
  await page.getByLabel("Your name").fill("Bo");
  await button(page, "Close").click();
  await eventually(async () => await player(server) === "Bo");
  await page.reload();
  await page.getByText("This game is Ada's.").waitFor();
  await page.keyboard.press("r");
  await eventually(async () => await names(server) === "Ada");
});

const match = versusRound(["medium", "hard"], { rulesVersion: 4, names: ["Ada", "Mine"] });
const storeMatch = ({ server }) =>
  server.call("PUT", "/api/games/match", {
    status: "open",
    level: "box",
    score: 1,
    document: { ...storedAt(match, 5), options: ["person", "bot:0"] },
  });

browserTest("a match waits for its bot, and no other plays in its name", {
  args: ["--bot", "Other=easy"],
  before: storeMatch,
}, async ({ page, server }) => {
  await page.getByText('needs the bot "Mine"').waitFor();
  assertEquals([await titleOf(page), (await server.call("GET", "/api/games")).body.length], [
    "Classic: box",
    1,
  ]);
});

browserTest("a match finds its bot by name", {
  args: ["--bot", "Other=easy", "--bot", `Mine=${botThat('say("eh")')}`],
  before: storeMatch,
}, async ({ page }) => {
  await button(page, /^Resume/).click();
  await page.getByText(/^Mine: at step \d+ it answered "eh"/).waitFor({ state: "attached" });
});

browserTest("a contest's page never leads to the game", {
  command: "play",
  args: [join(ROOT, "tests", "fixtures", "contest-1", "folder")],
}, async ({ page }) => {
  await page.locator(".contest").waitFor();
  await drop(page, "game.json", formatReplay(finishedMatch(1).replay()));
  await page.getByRole("slider").waitFor();
  await page.reload();
  await page.getByRole("slider").waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".contest").waitFor();
  await drop(page, "level.txt", "9 9");
  await page.evaluate(() => location.hash = "#editor");
  await eventually(() => page.url().endsWith("#contest"));
});

browserTest(
  "the editor does not say Saved where nothing is kept",
  { dir: tempFile("file", "") },
  async ({ page }) => {
    await edit(page, "9 9 name=mine");
    await button(page, "Save").click();
    await page.getByText("only until Snake ends").waitFor();
    assertEquals(await page.locator("h2 mark").textContent(), "Unsaved");
    assertMatch(await downloaded(page, button(page, "Export it")), /name=mine/);
  },
);

browserTest("the editor loses no name, wall or draft", {}, async ({ page }) => {
  const text = await edit(page, '9 5 name="The Haunted Mansion"\n8 1 8 3\n');
  const name = page.getByLabel("Name", { exact: true });
  await save(page);
  await name.press("End");
  await name.pressSequentially(" 2");
  await page.getByLabel("The level's board").press("Space");
  assertEquals([await name.inputValue(), await button(page, "Save").isDisabled()], [
    "The Haunted Mansion 2",
    true,
  ]);

  await page.reload();
  assertEquals(await name.inputValue(), "The Haunted Mansion 2");

  await name.fill("Mansion 2");
  const drawn = await text.inputValue();
  for (const key of ["ArrowDown", "ArrowUp"]) {
    await page.getByLabel("Width").press(key);
    await page.getByLabel("Width").press(key);
    await page.getByLabel("Wrap").click();
  }
  assertEquals(await text.inputValue(), drawn);

  await name.fill("Mansion 3");
  const named = await text.inputValue();
  await text.fill(`${named}2 2 3 3\n`);
  await button(page, "Undo").click();
  assertEquals(await text.inputValue(), named);

  await drop(page, "other.txt", "7 7");
  await page.getByText('Your unsaved "Mansion 3" is kept').waitFor();
});
