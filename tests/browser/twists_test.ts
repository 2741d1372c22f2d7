import { assert, assertEquals, assertMatch } from "@std/assert";
import { levelNamed } from "../../levels/level_names.ts";
import { Rival } from "../../model/players/pilots/rival.ts";
import { formatReplay } from "../../model/replays/writer.ts";
import { TWIST_NAMES } from "../../model/rules/twists/twists.ts";
import {
  assertAccessible,
  browserTest,
  button,
  drop,
  edit,
  fromMenu,
  perform,
  phaseOf,
  runUntil,
  stat,
  storedGame,
  titleOf,
  visit,
} from "../support/browser.ts";
import { campaignRun, finishedMatch, matchOf, submission } from "../support/games.ts";
import { eventually, storedScores } from "../support/processes.ts";

const MEDIUM = [levelNamed("17x15")];

function inDialog(page, name) {
  return page.getByRole("dialog").getByRole("button", { name: new RegExp(`^${name}`) });
}

/** Opens the panel, and presses buttons in it. */
async function choose(page, ...names) {
  await fromMenu(page, "Play");
  for (const name of names) await inDialog(page, name).click();
}

function chosenTwists(page) {
  return page.locator(".twists [aria-pressed=true] b").allTextContents();
}

browserTest(
  "twists: the panel remembers its choices, a reload keeps them, and a new tab opens on Classic",
  {},
  async (
    { page, server },
  ) => {
    await choose(page, "walls", "dark", "Small", "Wrap");
    await page.getByRole("group", { name: "Apples" }).getByRole("button", { name: "5" }).click();
    assertEquals(await page.locator(".twists button").count(), TWIST_NAMES.length);
    await assertAccessible(page, "the panel");
    await inDialog(page, "Play").click();
    assertEquals(await titleOf(page), "Twists: 10x9 wrap");
    await assertAccessible(page, "a game with twists");
    await eventually(async () =>
      (await server.call("GET", "/api/documents/settings")).body?.twists?.apples === 5
    );

    await visit(page, server.url);
    await eventually(async () => await titleOf(page) === "Twists: 10x9 wrap");
    page = await page.context().newPage();
    await visit(page, server.url);
    assertEquals(await titleOf(page), "Classic: box");
    await choose(page);
    await page.locator(".twists").waitFor();
    assertEquals(await chosenTwists(page), ["walls", "dark"]);
    await inDialog(page, "peaceful").click();
    await inDialog(page, "Surprise me").click();
    const surprise = await chosenTwists(page);
    assert(surprise.length >= 2 && surprise.length <= 3 && !surprise.includes("peaceful"));
  },
);

browserTest(
  "twists: the panel fits a laptop and moves, and the margin offers what was last played",
  { animated: true, context: { viewport: { width: 1366, height: 768 } } },
  async ({ page, server }) => {
    await choose(page, "statue");
    const content = page.locator("dialog .content");
    const picture = page.locator(".twists canvas").first();
    assert(await content.evaluate((box) => box.scrollHeight <= box.clientHeight));
    const pixels = () => picture.evaluate((canvas) => canvas.toDataURL());
    const before = await pixels();
    await eventually(async () => await pixels() !== before);
    await inDialog(page, "Play").click();
    await page.keyboard.press("ArrowUp");
    await eventually(async () =>
      (await server.call("GET", "/api/documents/settings")).body?.recentTwists
    );
    await visit(page, server.url);
    assertEquals((await page.locator(".switches .name").allTextContents()).slice(0, 2), [
      "statue",
      "walls",
    ]);
  },
);

browserTest("twists: among many tables, one is found by its words", {
  async before({ server }) {
    for (const twist of TWIST_NAMES.filter((name) => !["peaceful", "crates"].includes(name))) {
      const match = matchOf({ levels: MEDIUM, variant: { twists: [twist] } });
      const pilot = new Rival(match.game, 0, "medium");
      while (!match.roundOver) match.step([match.apples < 1 ? pilot.next() : undefined]);
      await server.call("POST", "/api/scores", submission(match));
    }
  },
}, async ({ page }) => {
  await button(page, "High scores").click();
  await page.getByRole("searchbox").fill("MINES 17");
  await page.locator(".scores tbody tr").waitFor();
  assertEquals(await page.getByLabel("Table").locator("option").allTextContents(), [
    "17x15 · mines",
  ]);
  await assertAccessible(page, "finding a table");
});

browserTest("twists: a combination has its own table, and its replay plays", {
  frozen: true,
}, async ({ page, server }) => {
  const match = finishedMatch(3, { levels: MEDIUM, variant: { twists: ["bonus", "walls"] } });
  await choose(page, "walls", "bonus", "Play");
  await perform(page, match);
  await runUntil(page, ".place input");
  assertEquals(await page.locator(".place h3").textContent(), "High Scores: 17x15 · bonus, walls");
  assertEquals((await storedScores(server.dir)).map(({ score }) => score), [match.score]);
  await button(page, "Watch replay").click();
  await page.getByLabel("Step").press("End");
  assertEquals(await stat(page, "Score"), `${match.score}`);
});

for (const [twist, words] of [["twin", /Turned round, heading/], ["warp", /heading/]]) {
  browserTest(`twists: after ${twist}, the game holds still and says where the head is`, {
    args: ["17x15", "--seed", "1", "--twists", twist],
    frozen: true,
  }, async ({ page, server }) => {
    const match = matchOf({ levels: MEDIUM, variant: { twists: [twist] } });
    const pilot = new Rival(match.game, 0, "easy");
    while (match.apples === 0) match.step([pilot.next()]);
    await perform(page, match);
    assertMatch(await page.locator("#announcer").textContent(), words);
    await page.clock.runFor(500);
    await page.keyboard.press("p");
    assertEquals((await storedGame(server, match.steps)).twists, [twist]);

    await visit(page, server.url);
    await button(page, /^Resume/).waitFor();
    assertEquals([await titleOf(page), await stat(page, "Score")], [
      "Twists: 17x15",
      `${match.score}`,
    ]);
  });
}

browserTest("twists: a peaceful snake waits at the edge, and has no table", {
  frozen: true,
}, async ({ page }) => {
  await choose(page, "peaceful", "Play");
  await page.keyboard.press("ArrowUp");
  await page.clock.runFor(4000);
  assertEquals([await phaseOf(page), await page.locator("[data-stat=Best]").count()], [
    "playing",
    0,
  ]);
});

browserTest(
  "twists: the autopilot plays every one at once",
  { frozen: true, animated: true },
  async ({ page }) => {
    await choose(page, ...TWIST_NAMES, "Watch");
    await runUntil(page, `[data-stat=Score] b:not(:text-is("0"))`);
    assertEquals(await phaseOf(page), "playing");
  },
);

browserTest("versus: a name and the twists are kept in the replay", { frozen: true }, async (
  { page, server },
) => {
  await choose(page, "rush", "Versus");
  await page.getByLabel("Name of player 1").fill("<b>Zoë</b>");
  await assertAccessible(page, "choosing the players");
  await button(page, "Start").click();
  assertEquals(await titleOf(page), "Versus: 17x15");
  assertEquals(await page.locator(".standings small").first().textContent(), "<b>Zoë</b>");
  await page.keyboard.press("Enter");
  await runUntil(page, "[data-phase=playing]", 50);
  await page.clock.runFor(16);
  await page.keyboard.press("p");
  const { rules, names, twists } = await storedGame(server, 1);
  assertEquals([rules, names.slice(0, 2), twists], [5, ["<b>Zoë</b>", "Computer 1"], ["rush"]]);
});

browserTest(
  "the viewer shows a match's standings and winner, and a run's level and lives",
  {},
  async (
    { page },
  ) => {
    const match = matchOf({ mode: "versus", seats: 2, rulesVersion: 2, names: ["Red", "Blue"] });
    for (; match.status === "playing"; match.nextRound()) {
      const pilot = new Rival(match.game, 1, "medium");
      while (!match.roundOver) match.step([undefined, pilot.next()]);
    }
    await drop(page, "match.json", formatReplay(match.replay()));
    await page.getByLabel("Step").press("End");
    assertEquals(await page.locator(".standings b").allTextContents(), ["0", "3"]);
    assertEquals(await stat(page, "Winner"), "Blue");
    await assertAccessible(page, "a match's replay");

    const run = campaignRun(1);
    const last = run.setup.levels.indexOf(run.level) + 1;
    assert(last > 1);
    await drop(page, "run.json", formatReplay(run.replay()));
    await page.locator("[data-stat=Lives]").waitFor();
    await page.getByLabel("Step").press("End");
    assertEquals([await stat(page, "Level"), await stat(page, "Lives")], [`${last}`, "0"]);
  },
);

browserTest("editor: two presses make a portal, which joins two rooms", {}, async ({ page }) => {
  const text = await edit(page, "9 9 name=mine\n1 0 1 8\n");
  const warning = page.getByText("9 free cells can't be reached");
  await warning.waitFor();
  const box = await page.getByRole("application").boundingBox();
  const cell = (Math.min(box.width, box.height) - 10) / 9;
  const press = (x, y) =>
    page.mouse.click(
      box.x + box.width / 2 + (x - 4) * cell,
      box.y + box.height / 2 + (y - 4) * cell,
    );
  await button(page, "Portal").click();
  await press(0, 4);
  await press(6, 4);
  assertMatch(await text.inputValue(), /portal=0,4,6,4/);
  await warning.waitFor({ state: "detached" });
  await button(page, "Erase").click();
  await press(6, 4);
  assert(!(await text.inputValue()).includes("portal"));
});

browserTest(
  "twists: the start card names a game's options, and its title opens the panel on them",
  {
    args: ["moat", "--twists", "warp", "--apples", "5"],
  },
  async ({ page }) => {
    await page.locator(".card").getByText("5 apples").waitFor();
    await page.locator(".title").click();
    await inDialog(page, "moat").waitFor();
    assertEquals(
      await page.locator(".options [aria-pressed=true]").allTextContents(),
      ["Normal", "Endless", "5", "3"],
    );
    assertEquals(await chosenTwists(page), ["warp"]);
  },
);
