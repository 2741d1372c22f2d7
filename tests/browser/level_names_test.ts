// A level's name and its file, through typing, renaming and reloading.
import { assertEquals } from "@std/assert";
import { browserTest, button, drop, edit, fromMenu, openLevels, save } from "../support/browser.ts";
import { eventually } from "../support/processes.ts";

browserTest(
  "a name is kept as it is typed, and one that is too long is not saved as another",
  {},
  async ({ page, server }) => {
    await edit(page, '9 9 name="The Great Labyrinth"');
    await save(page);
    await page.getByLabel("Name").fill("The Great Labyrinth 2");
    await page.getByText("A name has at most 20 characters").waitFor();
    assertEquals(await button(page, "Save").isDisabled(), true);
    await page.getByLabel("Name").fill("");
    await page.keyboard.type("My maze");
    await eventually(async () =>
      (await server.call("GET", "/api/drafts")).body[0].document.text.includes("My maze")
    );
    await page.reload();
    assertEquals(await page.getByLabel("Name").inputValue(), "My maze");
  },
);

browserTest("the level on the board follows a rename", {
  before: ({ server }) => server.call("PUT", "/api/saved-levels", { text: "9 9 name=old" }),
}, async ({ page }) => {
  await openLevels(page);
  await button(page, /^old/i).click();
  await fromMenu(page, "Editor");
  await button(page, "Open").click();
  await button(page, /^old/i).click();
  await page.getByLabel("Name").fill("new");
  await button(page, "Save").click();
  await button(page, "Rename it").click();
  await page.getByText("Saved.").waitFor();
  await button(page, "Open").click();
  await page.locator(".items li", { hasText: "9 × 9" }).locator("canvas").waitFor();
  await button(page, "Close").click();
  await button(page, "Back to the game").click();
  await page.getByLabel("The board: new").waitFor();
});

browserTest(
  "a dropped level outlasts a reload, and shows its warnings in the editor too",
  {},
  async ({ page, server }) => {
    await drop(page, "mine.txt", "9 7");
    await eventually(async () =>
      (await server.call("GET", "/api/documents/settings")).body?.level === "mine"
    );
    await page.reload();
    await page.getByLabel("The board: mine, 9 by 7").waitFor();
    await edit(page, "5 5");
    await drop(page, "odd.txt", "2 4\n####\n#..#");
    await page.getByText("the size is the other way round").waitFor();
  },
);
