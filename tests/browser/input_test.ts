import { assertEquals } from "@std/assert";
import { formatReplay } from "../../model/replays/writer.ts";
import {
  browserTest,
  button,
  drop,
  fromMenu,
  openLevels,
  phaseOf,
  plugInGamepads,
  storedGame,
} from "../support/browser.ts";
import { finishedMatch } from "../support/games.ts";

/** Lets the game run to so many steps, pauses it, and returns the turns that it recorded. */
async function turnsAfter(page, server, steps, elapsed = 0) {
  await page.clock.runFor(115 * steps - 60 - elapsed);
  await page.keyboard.press("p");
  return (await storedGame(server, steps)).turns[0];
}

browserTest("quick turns happen one a step, by physical key, and key repeat adds none", {
  frozen: true,
}, async ({ page, server, session }) => {
  const devtools = await session.newCDPSession(page);
  const azerty = (code, key, autoRepeat) =>
    devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, autoRepeat });
  await azerty("KeyA", "q", false);
  await azerty("KeyW", "z", false);
  await azerty("KeyA", "q", true);
  assertEquals(await turnsAfter(page, server, 4), "WN");
});

browserTest(
  "game keys never scroll; shortcuts and Tab are left alone",
  { frozen: true },
  async ({ page }) => {
    await page.evaluate(() => {
      globalThis.kept = [];
      addEventListener(
        "keydown",
        (event) => event.defaultPrevented || globalThis.kept.push(event.code),
      );
    });
    for (const key of ["ArrowDown", "Space", "s", "Control+s", "Tab"]) {
      await page.keyboard.press(
        key,
      );
    }
    assertEquals(await page.evaluate("kept"), ["ControlLeft", "KeyS", "Tab"]);
    assertEquals(
      await page.locator(":focus").evaluate((control) => getComputedStyle(control).outlineStyle),
      "solid",
    );
  },
);

browserTest("one swipe turns as the finger moves", {
  frozen: true,
  context: { hasTouch: true, isMobile: true },
}, async ({ page, server, session }) => {
  const devtools = await session.newCDPSession(page);
  const path = [[200, 300], [230, 300], [260, 302], [262, 330], [262, 360]];
  for (const [index, [x, y]] of path.entries()) {
    await devtools.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints: [{ x, y }],
    });
  }
  assertEquals(await turnsAfter(page, server, 3), "ES");
});

browserTest(
  "a gamepad works the menus, steers and pauses",
  { frozen: true },
  async ({ page, server }) => {
    const press = await plugInGamepads(page, 1);
    await press(0, "menu");
    await page.getByRole("dialog", { name: "Snake" }).waitFor();
    await press(0, "A");
    await page.getByRole("dialog", { name: "Play" }).waitFor();
    await openLevels(page);
    await page.getByRole("dialog", { name: "Levels" }).waitFor();
    await press(0, "E");
    const chosen = await page.locator(":focus .name").textContent();
    await press(0, "A");
    assertEquals([await page.locator(".title .name").textContent() === chosen, chosen === "box"], [
      true,
      false,
    ]);
    await press(0, "W");
    await press(0, "start");
    assertEquals([await phaseOf(page), (await storedGame(server, 1)).turns], ["paused", ["W"]]);
  },
);

browserTest(
  "Settings refuses a key that has a fixed meaning, and says which",
  {},
  async ({ page }) => {
    await fromMenu(page, "Settings");
    await button(page, "Pause: P").click();
    await page.keyboard.press("r");
    await page.getByText("R always restarts.").waitFor();
    await page.keyboard.press("q");
    await button(page, "Pause: Q").waitFor();
  },
);

browserTest(
  "after the replay's slider is dragged, Up still moves ten steps",
  { frozen: true },
  async ({ page }) => {
    await drop(page, "game.json", formatReplay(finishedMatch(3).replay()));
    await page.getByLabel("Step").fill("5");
    for (const key of ["ArrowUp", "ArrowRight"]) await page.getByLabel("Step").press(key);
    assertEquals(await page.getByLabel("Step").inputValue(), "16");
  },
);
