// Each click that could throw work away, and the way back from it.
import { assertEquals, assertStringIncludes } from "@std/assert";
import { levelNamed } from "../../levels/level_names.ts";
import {
  assertAccessible,
  browserTest,
  button,
  downloaded,
  drop,
  edit,
  fromMenu,
  perform,
  phaseOf,
  save,
  stat,
  titleOf,
} from "../support/browser.ts";
import { finishedMatch, stagePlayed, submission } from "../support/games.ts";
import { eventually, snake, tempFile } from "../support/processes.ts";

const MATCH = finishedMatch(2);
const MIDWAY = { to: MATCH.steps - 2 };
const frozen = { frozen: true };

const savedLevels = async (server) => (await server.call("GET", "/api/levels")).body;

browserTest(
  "New game can be undone at once, or from the menu after a reload",
  frozen,
  async ({ page }) => {
    await perform(page, MATCH, MIDWAY);
    await page.keyboard.press("p");
    await button(page, "New game").click();
    await button(page, "Go back to it").click();
    await button(page, "New game").click();
    await page.reload();
    await button(page, "Menu").click();
    await button(page, "Continue classic: box").waitFor();
    await assertAccessible(page, "the menu, with an unfinished game");
    await button(page, "Continue classic: box").click();
    assertEquals([await phaseOf(page), await stat(page, "Score")], ["paused", `${MATCH.score}`]);
  },
);

browserTest(
  "Enter in the Campaign window continues the run, and a fresh run keeps it",
  frozen,
  async ({ page }) => {
    await fromMenu(page, "Campaign");
    await button(page, /^1 meadow/).click();
    await perform(page, stagePlayed(0, 2));
    await fromMenu(page, "Daily");
    await fromMenu(page, "Campaign");
    await page.locator(":focus", { hasText: "Continue your run" }).waitFor();
    await page.keyboard.press("Enter");
    assertEquals([await titleOf(page), await stat(page, "Apples")], ["Level 1: meadow", "2/5"]);
    await fromMenu(page, "Campaign");
    await button(page, /^1 meadow/).click();
    await page.keyboard.press("ArrowUp");
    await page.clock.runFor(300);
    await button(page, "Menu").click();
    await button(page, "Continue campaign: meadow").click();
    assertEquals(await stat(page, "Apples"), "2/5");
  },
);

browserTest(
  "a deleted level is restored as it was saved, at once or later",
  {},
  async ({ page, server }) => {
    await edit(page, "9 9 name=a");
    await save(page);
    const text = await edit(page, "5 5 name=a");
    await button(page, "Delete").click();
    await button(page, "Restore").click();
    await eventually(async () => String(await savedLevels(server)) === "9 9 name=a");
    assertEquals(await text.inputValue(), "5 5 name=a");
    await button(page, "Delete").click();
    await button(page, "Restore").waitFor();
    await page.reload();
    await button(page, "Open").click();
    await button(page, "Restore a").click();
    await button(page, /^a 9/i).waitFor();
  },
);

browserTest(
  "once a saved namesake is deleted, the picker gives the game's own level",
  {},
  async ({ page }) => {
    await edit(page, "9 9 name=moat");
    await save(page);
    await button(page, "Delete").click();
    await button(page, "Restore").waitFor();
    await button(page, "Back to the game").click();
    await page.locator(".title").click();
    await button(page, /^moat/i).click();
    await page.getByLabel(`The board: moat, ${levelNamed("moat").width} by`).waitFor();
  },
);

browserTest(
  "saving asks again after an undo to an older level of the same name",
  {},
  async ({ page, server }) => {
    const text = await edit(page, "9 9 name=a");
    await save(page);
    await button(page, "New").click();
    await edit(page, "5 5 name=a");
    await button(page, "Save").click();
    await button(page, "Replace it").waitFor();
    await assertAccessible(page, "a question");
    await button(page, "Replace it").click();
    await page.getByText("Saved.").waitFor();
    for (const _ of [1, 2]) await button(page, "Undo").click();
    assertEquals(await text.inputValue(), "9 9 name=a");
    await button(page, "Save").click();
    await button(page, "Cancel").click();
    assertEquals(await savedLevels(server), ["5 5 name=a"]);
  },
);

browserTest(
  "unsaved work is marked, and outlasts New, Open, a reload and a discard",
  {},
  async ({ page }) => {
    const text = await edit(page, "9 9 name=first");
    await page.getByText("Unsaved", { exact: true }).waitFor();
    await button(page, "New").click();
    assertEquals(await page.getByText("Unsaved", { exact: true }).count(), 0);
    await edit(page, "8 8 name=second");
    await button(page, "Open").click();
    await button(page, /^box/i).click();
    await page.reload();
    assertStringIncludes(await text.inputValue(), "my box");
    await button(page, "Open").click();
    await button(page, "Discard second").click();
    await assertAccessible(page, "opening a level");
    await button(page, "Undo second").click();
    for (const [name, written] of [["second", "8 8 name=second"], ["first", "9 9 name=first"]]) {
      await button(page, `Edit ${name}`).click();
      assertEquals(await text.inputValue(), written);
      await button(page, "Open").click();
    }
  },
);

browserTest(
  "a dropped level opens in the editor with its notes, though a saved one has its name",
  {},
  async ({ page, server }) => {
    const written = "# by hand\n9 9 author=Ann\n0 0 8 0 north side\n";
    const named = written.replace("9 9", "9 9 name=mine");
    await server.call("PUT", "/api/saved-levels", { text: "5 5 name=mine" });
    await drop(page, "mine.txt", written);
    await page.getByLabel("The board: mine, 9 by 9").waitFor();
    await fromMenu(page, "Editor");
    await button(page, "Open").click();
    await button(page, /^mine 9/i).click();
    assertEquals(await downloaded(page, button(page, "Export")), named);
    await drop(page, "other.txt", written);
    await eventually(async () =>
      await page.getByLabel("Level text").inputValue() === named.replace("mine", "other")
    );
  },
);

browserTest(
  "saving under a new name asks whether to rename or to keep both",
  {},
  async ({ page, server }) => {
    await edit(page, "9 9 name=a");
    await save(page);
    for (const [name, answer, names] of [["b", "Keep both", "a,b"], ["c", "Rename it", "a,c"]]) {
      await page.getByLabel("Name").fill(name);
      await button(page, "Save").click();
      await button(page, answer).click();
      await page.getByText(`Saved. "${name}"`).waitFor();
      assertEquals(String((await savedLevels(server)).map((text) => text.trim().at(-1))), names);
    }
  },
);

browserTest("Settings exports everything, and imports it", {}, async ({ page, server }) => {
  await server.call("POST", "/api/scores", submission(MATCH, "Ada"));
  await fromMenu(page, "Settings");
  const file = tempFile("mine.json", await downloaded(page, button(page, "Export")));
  await snake(["scores", "--reset"], { dir: server.dir });
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Import").click(),
  ]);
  await chooser.setFiles(file);
  await page.getByText("Checked and merged 1 score").waitFor();
  await eventually(async () => await stat(page, "Best") === `${MATCH.score}`);
});
