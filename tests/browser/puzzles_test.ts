import { assert, assertEquals, assertMatch } from "@std/assert";
import { chapters } from "../../levels/puzzles/chapters.ts";
import { solveAfter } from "../../model/players/solver/hint.ts";
import { puzzleReplay } from "../../model/replays/puzzle_moves.ts";
import { replayToJson } from "../../model/replays/writer.ts";
import {
  assertAccessible,
  browserTest,
  button,
  drop,
  edit,
  fromMenu,
  KEYS,
  openLevels,
  plugInGamepads,
  save,
  secondTab,
  stat,
} from "../support/browser.ts";
import { eventually } from "../support/processes.ts";

const CHAPTERS = chapters().filter(({ isOptional }) => !isOptional);
const PUZZLES = CHAPTERS.flatMap(({ puzzles }) => puzzles);
const [FIRST, SECOND] = PUZZLES;
const OPEN = "..f....\n.#.####\nssS...E\n";

async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(KEYS[key] ?? key);
}

async function openFirst(page) {
  await fromMenu(page, "Puzzles");
  await page.locator(".puzzles button").first().click();
  await page.locator(".puzzle canvas:focus").waitFor();
}

const see = (page, text) => page.locator(".puzzle .remark").getByText(text).waitFor();
const starsOn = (page) => page.locator(".puzzle .stars").getAttribute("data-earned");
const heard = (page) => page.locator("#announcer").textContent();

browserTest(
  "puzzles: each opens another, and a chapter and the whole have their moments",
  {},
  async ({ page, server }) => {
    await fromMenu(page, "Puzzles");
    await page.locator(".puzzles").first().waitFor();
    assertEquals(await page.locator(".puzzles button:enabled").count(), 2 * 5 + 24);
    await assertAccessible(page, "the puzzles");
    const played = [...CHAPTERS[0].puzzles, CHAPTERS[2].puzzles.at(-1)];
    for (const { level } of PUZZLES.filter((one) => !played.includes(one))) {
      const replay = replayToJson(puzzleReplay(level, solveAfter(level, "").moves));
      await server.call("POST", "/api/puzzles", { replay, at: 1 });
    }
    await eventually(async () => await page.locator('.puzzles [data-earned="2"]').count() === 35);
    await page.locator(".puzzles button").first().click();
    const moments = [];
    for (const { level } of played) {
      await page.locator(".puzzle .name").getByText(level.name).waitFor();
      await press(page, solveAfter(level, "").moves);
      await see(page, "That is par!");
      moments.push((await page.locator(".completed p").allTextContents()).join().trim());
      await press(page, ["Enter"]);
    }
    assertEquals(moments, ["", "", "", "Tails: complete!", "Every puzzle: complete!"]);
    await page.locator(".puzzles").first().waitFor();
    await page.reload();
    await eventually(async () => await page.locator('.puzzles [data-earned="2"]').count() === 40);
  },
);

browserTest(
  "puzzles: undo, redo and a restart, across a reload and in another tab",
  {},
  async (context) => {
    const { page } = context;
    const { moves } = solveAfter(FIRST.level, "");
    await openFirst(page);
    await press(page, moves.slice(0, 3));
    for (
      const [keys, made] of [["u", 2], ["y", 3], ["y", 3], ["r", 0], ["u", 3], ["zzzzz", 0], [
        "yy",
        2,
      ]]
    ) {
      await press(page, keys);
      assertEquals(await stat(page, "Moves"), `${made}`, keys);
    }
    await assertAccessible(page, "a puzzle");
    await page.reload();
    await page.locator(".puzzle").waitFor();
    await press(page, "y");
    assertEquals(await stat(page, "Moves"), "3");
    await press(page, ["r", "Escape"]);
    await openFirst(page);
    await press(page, "u");
    assertEquals(await stat(page, "Moves"), "3");
    await eventually(async () =>
      (await context.server.call("GET", "/api/puzzles")).body[0]?.replay.steps === 3
    );
    const other = await secondTab(context);
    await openFirst(other);
    assertEquals(await stat(other, "Moves"), "3");
  },
);

browserTest("puzzles: no trick wins the second star after a hint", {}, async ({ page }) => {
  const { moves } = solveAfter(FIRST.level, "");
  await openFirst(page);
  await press(page, [moves[0], "h"]);
  await see(page, `it takes ${moves.length - 1} moves`);
  await press(page, "ur");
  await page.reload();
  await page.locator(".puzzle").waitFor();
  await press(page, ["Escape"]);
  await openFirst(page);
  await press(page, [...moves, "u", "y"]);
  await see(page, "with a hint");
  await press(page, "ruy");
  assertEquals([await starsOn(page), await stat(page, "Moves")], ["1", "0"]);
  await press(page, ["h"]);
  await see(page, `it takes ${moves.length} moves`);
  await press(page, [...moves, ..."u".repeat(moves.length + 1), ..."y".repeat(moves.length + 1)]);
  assertEquals([await starsOn(page), await stat(page, "Moves")], ["1", `${moves.length}`]);
  await press(page, ["r", ...moves]);
  assertEquals(await starsOn(page), "2");
  await button(page, "Watch").click();
  await page.getByText(`${moves.length} / ${moves.length}`).waitFor();
  await press(page, ["u", "b", "Escape", "Enter"]);
  await page.locator(".puzzle .name").getByText(SECOND.level.name).waitFor();
});

browserTest(
  "puzzles: a dropped one is heard, explored, and stays with the others",
  {},
  async ({ page }) => {
    await drop(page, "lane.txt", OPEN);
    await page.getByText("Par 12").waitFor();
    assertMatch(await heard(page), /7 by 3.*apple, 2 north; exit, 4 east/);
    for (
      const [key, words] of [
        ["S", /Can't go south\. The edge is in the way/],
        ["Shift+ArrowUp", /2, 1: free/],
        ["Shift+ArrowLeft", /1, 1: wall/],
        ["N", /Move 1, north/],
        ["N", /Apple eaten, none left/],
      ]
    ) {
      await press(page, [key]);
      assertMatch(await heard(page), words);
    }
    await press(page, "EEh");
    await see(page, "no way from here. Undo 2 moves");
    await button(page, "Undo 2").click();
    assertEquals(await stat(page, "Moves"), "2");
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await page.locator(".puzzles").getByRole("button", { name: /^lane/ }).click();
    assertEquals(await stat(page, "Moves"), "2");
  },
);

browserTest(
  "puzzles: swipes and a gamepad",
  { frozen: true, args: [FIRST.level.name] },
  async ({ page }) => {
    const { moves } = solveAfter(FIRST.level, "");
    await page.clock.runFor(100);
    await page.locator(".puzzle canvas").waitFor();
    const [dx, dy] = { N: [0, -60], E: [60, 0], S: [0, 60], W: [-60, 0] }[moves[0]];
    await page.mouse.move(500, 300);
    await page.mouse.down();
    await page.mouse.move(500 + dx, 300 + dy, { steps: 6 });
    await page.mouse.up();
    assertEquals(await stat(page, "Moves"), "1");
    const tap = await plugInGamepads(page, 1);
    await tap(0, "LB");
    assertEquals(await stat(page, "Moves"), "0");
    for (const name of ["RB", ...moves.slice(1), "A"]) await tap(0, name);
    await page.locator(".puzzle .name").getByText(SECOND.level.name).waitFor();
  },
);

browserTest(
  "puzzles: the editor proves one as it is drawn, plays it, and saves it among the others",
  {},
  async ({ page }) => {
    const text = await edit(page, "7 2 name=mine start=2,0,E");
    const verdict = (words) => page.locator(".puzzle-tools").getByText(words).waitFor();
    const place = async (tool, keys) => {
      await page.locator(".editor").getByRole("button", { name: new RegExp(`^${tool}`) }).click();
      await page.locator(".editor canvas").focus();
      await press(page, [...keys, " "]);
    };
    await place("Apple", "EE");
    await page.getByText("Place the exit first").waitFor();
    await place("Exit", "EEE");
    await verdict("Solvable in 5");
    await place("Door", "W");
    await place("Door", "N");
    await verdict("No solution");
    await place("Key", "WW");
    await verdict("Solvable in 5");
    assertMatch(await text.inputValue(), /exit=6,1 door=5,1 door=5,0 key=3,0/);
    await place("Start", "WW");
    assertEquals((await text.inputValue()).match(/start=\S+/g), ["start=1,0,N"]);
    await press(page, ["Control+z"]);
    await verdict("Solvable in 5");
    await assertAccessible(page, "a puzzle in the editor");
    await button(page, "Play solution").click();
    await page.getByText("5 / 5").waitFor();
    await press(page, ["Escape"]);
    await save(page);
    await button(page, /^Try/).click();
    await press(page, "EEEES");
    await see(page, "That is par!");
    await press(page, ["Enter"]);
    await button(page, "Back to the game").click();
    await openLevels(page);
    await page.locator(".levels").first().waitFor();
    assertEquals(await page.locator(".levels").getByText("mine").count(), 0);
    await press(page, ["Escape"]);
    await fromMenu(page, "Puzzles");
    assert(
      await page.locator(".puzzles").getByRole("button", { name: /mine.*0 of 2/ }).isEnabled(),
    );
  },
);

browserTest(
  "puzzles: a hint in another tab counts, though a move here was stored after it",
  {},
  async ({ page, server }) => {
    const { moves } = solveAfter(FIRST.level, "");
    await openFirst(page);
    await press(page, moves[0]);
    const hinted = { replay: replayToJson(puzzleReplay(FIRST.level, "", true)), at: 1 };
    await Promise.all([
      page.waitForResponse(async (answer) =>
        answer.url().endsWith("/api/puzzles") && (await answer.text()).includes("assisted")
      ),
      server.call("POST", "/api/puzzles", hinted),
    ]);
    await press(page, moves.slice(1));
    await see(page, "with a hint");
  },
);

browserTest(
  "puzzles: of files with one name the latest is listed, and all go when it is removed",
  {},
  async ({ page, server }) => {
    await drop(page, "lane.txt", OPEN);
    await page.getByText("Par 12").waitFor();
    await drop(page, "lane.txt", "ssS#E\n#####\n");
    await eventually(async () => /no solution/.test(await heard(page)));
    await press(page, ["Escape"]);
    await fromMenu(page, "Puzzles");
    await page.getByText("No known solution").waitFor();
    await assertAccessible(page, "puzzles from files");
    assertEquals(await page.locator(".puzzles .name").getByText("lane").count(), 1);
    await eventually(async () => (await server.call("GET", "/api/puzzles")).body.length === 2);
    for (const name of ["Remove lane", "Keep lane", "Remove lane"]) {
      await button(page, name).click();
    }
    await press(page, ["Escape"]);
    await eventually(async () => (await server.call("GET", "/api/puzzles")).body.length === 0);
  },
);

browserTest(
  "puzzles: portals, plates, an early exit and what an undo puts back are heard",
  {},
  async ({ page, server }) => {
    await drop(page, "all.txt", "ssSpO#G\n....f.#\n.OE....\n");
    await page.getByText(/^Par/).waitFor();
    for (
      const [key, words] of [["E", /gate is open.*on plate/], ["u", /gate is shut again/], [
        "y",
        /Move 1/,
      ], ["E", /through a portal\..*exit waits: 1 apple left/]]
    ) {
      await press(page, [key]);
      assertMatch(await heard(page), words);
    }
    await server.stop();
    await press(page, "h");
    await see(page, "From here it takes");
  },
);

browserTest(
  "puzzles: a key, a tap and a button change snakes, and undo goes back to the one that moved",
  { args: ["Doorman"], animated: true },
  async ({ page }) => {
    const canvas = page.locator(".puzzle canvas");
    await canvas.waitFor();
    await press(page, "E");
    await see(page, "A gate is in the way.");
    await press(page, "x");
    assertMatch(await heard(page), /Snake 2 is at 1, 2/);
    await press(page, "ES");
    await button(page, /^Switch/).click();
    await press(page, "Eu");
    assertMatch(await heard(page), /Back at move 2.*Snake 1 is at/);
    await page.reload();
    await canvas.waitFor();
    await press(page, "EE");
    assertMatch(await heard(page), /Snake 1 has left.*Snake 2 is at/);
    await press(page, "uu");
    const { width, height } = await canvas.boundingBox();
    await canvas.click({ position: { x: width / 2, y: height * 0.6 } });
    assertMatch(await heard(page), /^Snake 2 is at/);
    await press(page, "h");
    await see(page, /^Snake \d goes/);
    await assertAccessible(page, "two snakes");
    await press(page, ["Escape"]);
    await fromMenu(page, "Puzzles");
    await page.locator("[aria-current=true]").getByText("In hand, move 2").waitFor();
  },
);

browserTest(
  "puzzles: a held Undo stops at a restart, and the restart of a solved one can be undone",
  { frozen: true, args: [FIRST.level.name] },
  async ({ page }) => {
    const { moves } = solveAfter(FIRST.level, "");
    await page.clock.runFor(100);
    await page.locator(".puzzle canvas").waitFor();
    await press(page, [...moves, "r", ...moves.slice(0, 3)]);
    for (let repeat = 0; repeat < 9; repeat++) {
      await page.keyboard.down("u");
    }
    await page.keyboard.up("u");
    assertEquals(await stat(page, "Moves"), "0");
    await press(page, "yyy");
    await button(page, /^Undo/).hover();
    await page.mouse.down();
    await page.clock.runFor(2000);
    await page.mouse.up();
    assertEquals(await stat(page, "Moves"), "0");
    await press(page, "u");
    await see(page, "That is par!");
    await press(page, ["r", "h"]);
    await see(page, "From here it takes");
    await press(page, moves);
    await see(page, /with a hint\.$/);
  },
);

browserTest(
  "every way of holding Undo stops at a restart, and no button moves when a puzzle is solved",
  { args: ["First Bite"], frozen: true },
  async ({ page }) => {
    const press = async (keys) => {
      for (const key of keys) {
        await page.keyboard.press(KEYS[key] ?? key);
      }
    };
    await button(page, "Undo").waitFor();
    await press("NNErNN");
    await button(page, "Undo").focus();
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    assertEquals(await stat(page, "Moves"), "0");

    await plugInGamepads(page, 1);
    await press("NNE");
    await page.evaluate("navigator.getGamepads()[0].buttons[4].pressed = true");
    await page.clock.runFor(1500);
    await page.evaluate("navigator.getGamepads()[0].buttons[4].pressed = false");
    assertEquals(await stat(page, "Moves"), "0");

    const places = () =>
      page.locator(".actions button").evaluateAll((all) =>
        all.map((one) => `${one.offsetLeft},${one.offsetTop}`)
      );
    const before = await places();
    await press("NNEESS");
    await button(page, "Next").waitFor();
    assertEquals(await places(), before);
    await button(page, "Next").dblclick();
    assertMatch(await page.locator(".remark").textContent(), /^Your tail/);
  },
);
