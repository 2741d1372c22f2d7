import { assertEquals, assertStringIncludes } from "@std/assert";
import {
  assertAccessible,
  browserTest,
  button,
  downloaded,
  fromMenu,
  phaseOf,
} from "../support/browser.ts";
import { snake } from "../support/processes.ts";

/** Opens the editor on an empty 9 by 9 board. `at` gives the middle of a cell on the screen. */
async function openBlank(page) {
  await fromMenu(page, "Editor");
  const text = page.getByLabel("Level text");
  await text.fill("9 9 name=mine\n");
  const at = async (x, y) => {
    const box = await page.getByRole("application").boundingBox();
    const cell = (Math.min(box.width, box.height) - 10) / 9;
    return [box.x + box.width / 2 + (x - 4) * cell, box.y + box.height / 2 + (y - 4) * cell];
  };
  return { text, at, walls: async () => (await text.inputValue()).trim().split("\n").slice(1) };
}

browserTest("editor: mouse, finger and keys draw, and the text and the board follow each other", {
  context: { hasTouch: true },
}, async ({ page }) => {
  const { text, at, walls } = await openBlank(page);
  await button(page, "Line").click();
  await button(page, "Mirror top and bottom").click();
  await page.mouse.move(...await at(1, 1));
  await page.mouse.down();
  await page.mouse.move(...await at(4, 1));
  await page.mouse.up();
  assertEquals(await walls(), ["1 1 4 1", "1 7 4 7"]);
  await button(page, "Mirror top and bottom").click();
  await page.mouse.click(...await at(1, 7), { button: "right" });
  await page.touchscreen.tap(...await at(7, 3));
  for (const key of ["ArrowDown", "Space", "ArrowDown", "Space", "Shift+ArrowDown"]) {
    await page.keyboard.press(key);
  }
  assertEquals(await walls(), ["1 1 4 1", "7 3 7 6", "2 7 4 7"]);
  for (const key of ["Control+z", "Control+z", "Control+y"]) await page.keyboard.press(key);
  assertEquals((await walls())[1], "7 3 7 5");

  await page.getByLabel("Width").fill("12");
  await page.getByLabel("Wrap").check();
  assertStringIncludes(await text.inputValue(), "12 9 name=mine wrap=yes\n");
  await text.fill("9 9\n1 0 1 8");
  await page.getByText("9 free cells can't be reached").waitFor();
  await text.fill("9 9\n1 0 1");
  await page.getByText("line 2: too few numbers").waitFor();
  await assertAccessible(page, "the editor");
});

browserTest(
  "editor: a level is tried, survives a reload, and is saved, listed and exported",
  {},
  async ({ page, server }) => {
    const { text, at } = await openBlank(page);
    const { dir } = server;
    await text.fill("9 9 name=mine\n0 0 1 0\n2 0 3 0");
    await button(page, "Start cell").click();
    await page.mouse.click(...await at(2, 6));
    await page.keyboard.press("t");
    await page.keyboard.press("ArrowUp");
    assertEquals([await page.locator(".title .name").textContent(), await phaseOf(page)], [
      "mine",
      "playing",
    ]);
    await page.keyboard.press("Escape");
    const written = `${await text.inputValue()}8 8 8 8\n7 8 7 8`;
    await text.fill(written);
    await page.reload();
    assertEquals(await text.inputValue(), written);

    assertEquals(
      await downloaded(page, button(page, "Export")),
      "9 9 name=mine start=2,6,N\n0 0 3 0\n7 8 8 8\n",
    );
    await button(page, "Save").click();
    await page.getByText("Saved.").waitFor();
    assertStringIncludes((await snake(["levels"], { dir })).out, "mine");
    assertStringIncludes((await snake(["test", "mine", "--moves", "N"], { dir })).out, "XXXX");

    await button(page, "New").click();
    await page.getByLabel("Name").fill("Mine");
    await button(page, "Save").click();
    await button(page, "Replace it").waitFor();
    await page.keyboard.press("Enter");
    await button(page, "Back to the game").click();
    await page.locator(".title").click();
    await button(page, /^mine/i).click();
    await page.getByLabel("The board: mine, 9 by 9").waitFor();
  },
);

browserTest(
  "editor: the first stroke after typing a size counts, and an error outlasts a reload",
  {},
  async ({ page }) => {
    const { text, at, walls } = await openBlank(page);
    await page.getByLabel("Width").fill("11");
    await page.mouse.click(...await at(4, 4));
    assertEquals(await walls(), ["5 4 5 4"]);
    await text.fill(`${await text.inputValue()}1 1`);
    await page.reload();
    await page.getByText("too few numbers").waitFor();
    assertEquals(await page.getByLabel("Width").inputValue(), "11");
  },
);

browserTest(
  "editor: a 400 by 400 board holds still under the pencil, and zooms and pans",
  {},
  async ({ page }) => {
    const { text, at, walls } = await openBlank(page);
    const [x, y] = await at(4, 4);
    const stroke = async (dx) => {
      await text.fill("400 400 name=mine");
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + dx, y, { steps: 20 });
      await page.mouse.up();
      const [x1, , x2] = (await walls())[0].split(" ").map(Number);
      return [x1, x2 - x1];
    };
    const [middle, length] = await stroke(60);
    for (const _ of [1, 2]) await button(page, "Zoom in").click();
    assertEquals([middle, length, await stroke(60)], [200, 60, [200, 20]]);
    await page.mouse.wheel(30, 0);
    assertEquals(await stroke(60), [210, 20]);
  },
);
