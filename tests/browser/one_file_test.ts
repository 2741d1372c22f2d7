// The game as one file: from a disk, from plain http, in two tabs, and with storage that fails.
import { pathToFileURL } from "node:url";
import { assert, assertEquals, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { formatLink, parseLink } from "../../model/base/link.ts";
import { linkedOf } from "../../model/replays/shared.ts";
import { botThat } from "../support/bots.ts";
import {
  assertAccessible,
  BROWSER,
  browserTest,
  button,
  downloaded,
  drop,
  edit,
  fromMenu,
  perform,
  phaseOf,
  runUntil,
  save,
  testWith,
  titleOf,
  visit,
} from "../support/browser.ts";
import { finishedMatch, matchOf, submission } from "../support/games.ts";
import {
  chromiumAsOthers,
  driving,
  FIREFOX,
  firefox,
  SEED,
  WEBKIT,
  webKit,
} from "../support/other_browsers.ts";
import { eventually, snake, storedScores, tempDir, tempFile } from "../support/processes.ts";

const PATH = join(tempDir(), "snake.html");
await snake(["page", PATH]);
const FILE = pathToFileURL(PATH).href;
const urlOf = (html) => pathToFileURL(tempFile("saved.html", html)).href;

Deno.test("the page is under 1 MB, and replaces nothing but a page", async () => {
  assert(Deno.statSync(PATH).size < 1e6);
  const [own, other] = [Deno.readTextFileSync(PATH), "<!doctype html><p>Mine"].map((html) =>
    tempFile("a.html", html)
  );
  assertEquals([(await snake(["page", own])).code, (await snake(["page", other])).code], [0, 1]);
});

async function journey(name, browser, url) {
  const { see, click, shoot } = driving(name, browser);
  const ghost = matchOf({ seed: SEED, speed: "relaxed" });
  while (!ghost.roundOver) ghost.step();
  await browser.visit(url + await formatLink(linkedOf(ghost.replay())));
  await click(".transport button", "race");
  await see("[data-phase=ready]");
  await browser.press("ArrowUp");
  await see(".place input");
  await browser.evaluate(`document.querySelector(".place input").focus()`);
  for (const key of [..."Ann", "Enter"]) await browser.press(key);
  await see(".place :is(td, button, bdi)", "ann");
  await shoot("file-1-result");
  await browser.visit(`${url}?again#scores`);
  await see("dialog tbody :is(td, button, bdi)", "ann");
  await browser.visit(`${url}?puzzle#puzzles`);
  await click("dialog .content button");
  await click("button", "hint");
  await see(".remark", "go ");
  await shoot("file-2-hint");
}

for (
  const [name, program, start] of [["Chromium", BROWSER, chromiumAsOthers], [
    "Firefox",
    FIREFOX,
    firefox,
  ], ["WebKit", WEBKIT, webKit]]
) {
  if (name !== "Chromium" && Deno.build.os !== "linux") break;
  testWith(
    program,
    `needs ${name}.`,
    `${name} follows a link, keeps a score and gives a hint from a file`,
    async () => {
      const browser = await start();
      await journey(name, browser, FILE).finally(() => browser.close());
    },
  );
}

testWith(
  BROWSER,
  "needs Chromium.",
  "the same from plain http, under a path, with no other request",
  async () => {
    const asked = new Set();
    await using host = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
      asked.add(new URL(request.url).pathname);
      return new Response(Deno.readFileSync(PATH), { headers: { "content-type": "text/html" } });
    });
    const browser = await chromiumAsOthers();
    try {
      const url = `http://snake.test:${host.addr.port}/games/snake.html`;
      await journey("http", browser, url);
      const { see, click } = driving("http", browser);
      await click("button", "menu");
      await click("button", "copy link");
      await see(".notice", `select this and copy it: ${url}#snake.1.`);
      assertEquals([await browser.evaluate("isSecureContext"), [...asked]], [false, [
        "/games/snake.html",
      ]]);
    } finally {
      await browser.close();
    }
  },
);

const exported = async (page) => {
  await fromMenu(page, "Settings");
  return await downloaded(page, button(page, "Export"));
};

browserTest(
  "two tabs lose nothing, and exports pass both ways",
  {},
  async ({ page, session, server }) => {
    const other = await session.newPage();
    for (const [tab, name] of [[page, "one"], [other, "two"]]) {
      await visit(tab, FILE);
      await edit(tab, `9 9 name=${name}\n1 1 3 1\n`);
    }
    await Promise.all([page, other].map(save));
    await server.call("POST", "/api/scores", submission(finishedMatch(1), "Served"));
    await visit(page, `${FILE}?again#settings`);
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(page, "Import").click(),
    ]);
    await chooser.setFiles(
      tempFile("data.json", JSON.stringify((await server.call("GET", "/api/data")).body)),
    );
    await page.getByText(/1 score/).waitFor();
    const dir = tempDir();
    const file = tempFile("data.json", await downloaded(page, button(page, "Export")));
    assertMatch((await snake(["data", "--import", file], { dir })).out, /1 score.*2 levels/s);
  },
);

browserTest(
  "with a newer page's data or none, the game plays on, says so, and changes nothing",
  {},
  async ({ page, session }) => {
    await visit(page, FILE);
    const version = (wanted?) =>
      page.evaluate((wanted) =>
        new Promise((done) => {
          indexedDB.open("snake", wanted).onsuccess = (
            { target: { result } },
          ) => (result.close(), done(result.version));
        }), wanted);
    const newer = await version(await version() + 1);
    await page.getByText("closed its storage").waitFor();
    await visit(page, `${FILE}?again`);
    await page.getByText("data of a newer Snake").waitFor();
    await edit(page, "9 9 name=mine\n");
    await button(page, "Save").click();
    await page.getByText("but only until").waitFor();
    assertEquals(await version(), newer);

    await session.addInitScript(
      "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }",
    );
    await visit(page, FILE);
    await page.getByText("refuses to store").waitFor();
  },
);

/** Plays a game that scores with one key. */
async function raceStraightOn(page) {
  const ghost = matchOf({ seed: SEED });
  while (!ghost.roundOver) ghost.step();
  await page.goto(FILE + await formatLink(linkedOf(ghost.replay())));
  await button(page, /^Race/).click();
  await page.keyboard.press("ArrowUp");
}

browserTest(
  "a score that finds no room is said to, and is saved once there is",
  {},
  async ({ page }) => {
    await visit(page, FILE);
    await page.evaluate(
      `globalThis.put = IDBObjectStore.prototype.put, IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }, 0`,
    );
    await raceStraightOn(page);
    await page.getByText(/This game is kept.*no room/).waitFor();
    await visit(page, `${FILE}?again`);
    await eventually(
      async () => (await visit(page, `${FILE}?${Math.random()}`),
        JSON.parse(await exported(page)).scores.length === 1),
    );
  },
);

browserTest(
  "a score that nothing has room for is said to last only as long as the page",
  {},
  async ({ page }) => {
    await visit(page, FILE);
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await raceStraightOn(page);
    await page.getByText(/will be lost if this page is closed.*no room/).waitFor();
  },
);

browserTest(
  "a saved page that is reloaded while it opens still opens on its level",
  {},
  async ({ page }) => {
    await drop(page, "mine.txt", "11 9 name=mine\n");
    await button(page, "Menu").click();
    const saved = urlOf(await downloaded(page, button(page, "Save as a page")));
    // The first load never gets its link unpacked.
    await page.addInitScript(() => {
      if (performance.getEntriesByType("navigation")[0].type === "reload") return;
      globalThis.DecompressionStream = function () {
        globalThis.isStuck = true;
        return new TransformStream({ transform: () => new Promise(() => {}) });
      };
    });
    await page.goto(saved);
    await eventually(() => page.evaluate("globalThis.isStuck"));
    await page.reload();
    await eventually(async () => await titleOf(page) === "Classic: mine");
  },
);

browserTest(
  "a saved page opens on its level, saves a clean game again, and offers no Quit",
  {},
  async ({ page }) => {
    await drop(page, "mine.txt", '11 9 name="<b>mine"\n1 1 3 1\n');
    await button(page, "Menu").click();
    await visit(page, urlOf(await downloaded(page, button(page, "Save as a page"))));
    await eventually(async () => await titleOf(page) === "Classic: <b>mine");
    await button(page, "Menu").click();
    await assertAccessible(page, "the menu");
    assertEquals(await button(page, "Quit").count(), 0);
    const clean = await downloaded(page, button(page, "Save the game as a page"));
    assertMatch(clean, /"snake-opens" content="\{\}"/);
    const other = await page.context().newPage();
    await visit(other, urlOf(clean));
    assertEquals(await titleOf(other), "Classic: box");
  },
);

browserTest("a link is copied, and pasted without ending the game or adding a score", {
  context: { permissions: ["clipboard-read", "clipboard-write"] },
  frozen: true,
}, async ({ page, server }) => {
  const paste = (text) =>
    page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  const match = finishedMatch(2);
  await perform(page, match, { to: match.steps - 2 });
  const link = await formatLink(linkedOf(finishedMatch(3).replay()));
  await paste(`Look: https://example.org/${link}!`);
  await runUntil(page, ".transport");
  await button(page, "Copy link").click();
  await button(page, "Copied").waitFor();
  const copied = await page.evaluate("navigator.clipboard.readText()");
  assertMatch(copied, /^http:\/\/127\.0\.0\.1:17365\/#snake/);
  assertEquals(await parseLink(copied, 1e6), await parseLink(link, 1e6));
  await paste(link.slice(0, -9));
  await page.getByText("cut short").waitFor();
  await button(page, "Back to the game").click();
  assertEquals([await phaseOf(page), await storedScores(server.dir)], ["paused", []]);
});

browserTest(
  "a student's page has their mark, error and losses, and nothing of a classmate's",
  {},
  async ({ page }) => {
    const dir = join(tempDir(), "feedback");
    const crashing = (word, tick) =>
      botThat(
        `console.error("${word} thinks"); if (state.tick === ${tick}) throw new Error("${word} fell"); say(safe);`,
      );
    await snake([
      "arena",
      `<i>Ann=${crashing("Aardvark", 3)}`,
      `Bo=${crashing("Bandicoot", 3)}`,
      "--games",
      "2",
      "--feedback",
      dir,
    ]);
    const path = join(dir, "_i_Ann.html");
    assert(!Deno.readTextFileSync(path).includes("Bandicoot"));
    await page.goto(pathToFileURL(path).href);
    await page.getByText("<i>Ann: 0 of 2 points").waitFor();
    assertMatch(await page.locator("pre").textContent(), /Aardvark fell/);
    await assertAccessible(page, "the feedback");
    await button(page, /^It forfeited against Bo in game 2/).click();
    assertMatch(await page.locator(".bot-notes").textContent(), /Aardvark/);
    await page.reload();
    await button(page, "Back to the game").click();
    await page.getByText("The first error").waitFor();
  },
);

browserTest(
  "a link leaves the editor's draft, and a puzzle's keeps its sender's moves after a reload",
  {},
  async ({ page, server }) => {
    await visit(page, `${server.url}#editor`);
    await page.getByLabel("Name").fill("mine");
    const link = await formatLink({ text: "S..f.E\n......\n", moves: 9 });
    await page.evaluate((link) => location.hash = link, link);
    await page.getByText("Its sender took 9 moves").waitFor();
    await page.reload();
    await page.getByText("Its sender took 9 moves").waitFor();
    await page.evaluate(() => location.hash = "editor");
    assertEquals(await page.getByLabel("Name").inputValue(), "mine");
  },
);
