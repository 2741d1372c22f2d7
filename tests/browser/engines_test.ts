// The main journey in the other two engines. Its screenshots go to dist/screenshots.
import { assert, assertEquals } from "@std/assert";
import { BROWSER, browserTest, launch, testWith, visit } from "../support/browser.ts";
import { driving, FIREFOX, firefox, SEED, WEBKIT, webKit } from "../support/other_browsers.ts";
import { eventually, mockBrowser, serve, sleep, storedScores } from "../support/processes.ts";

/** A server that ends two seconds after its last tab. */
const impatientServer = (args = []) =>
  serve(args, { opens: true, env: { PATH: mockBrowser().PATH, SNAKE_IDLE_SECONDS: "2" } });

async function journey(name, browser, server) {
  const { has, see, click, shoot } = driving(name, browser);
  await browser.visit(server.url);
  await see(".board canvas[width]");
  await browser.evaluate(
    `(globalThis.faults = [], ["error", "unhandledrejection"].forEach((type) => addEventListener(type, (event) => faults.push(String(event.message ?? event.reason)))))`,
  );
  await shoot("1-home");
  assert(
    await browser.evaluate(
      `(({ width, height }, canvas) => canvas.getContext("2d").getImageData(width / 2 + 99, height / 2, 1, 1).data[1] > 200)(${
        has(".board canvas")
      }, ${has(".board canvas")})`,
    ),
    "the floor is painted",
  );
  await browser.press("ArrowUp");
  await see("[data-stat=Apples] b", "1");
  await browser.press("p");
  await see("[data-phase=paused]");
  await shoot("2-paused");
  await browser.press("p");
  await see(".place input");
  await browser.evaluate(`document.querySelector(".place input").focus()`);
  for (const key of [..."Ann", "Enter"]) await browser.press(key);
  await eventually(async () =>
    (await storedScores(server.dir))[0].name === "Ann" &&
    await browser.evaluate(`!${has("input:focus")}`)
  );
  await shoot("3-result");
  assertEquals((await storedScores(server.dir)).map(({ name }) => name), ["Ann"]);
  await click("button", "watch replay");
  await see(".position", "10 / 10");
  await shoot("4-replay");
  await click("button", "back to the game");
  for (const twist of ["warp", "mines"]) await click(".switches button", twist);
  await browser.press("ArrowLeft");
  await see("[data-phase=playing]");
  await shoot("5-twists");
  await browser.press("p");
  await click(".modes button", "campaign");
  await see(".map");
  await shoot("6-campaign");
  await browser.press("Escape");
  await click("button", "menu");
  await click(".activities button", "editor");
  await see(".editor textarea");
  await shoot("7-editor");
  assertEquals(await browser.evaluate("faults"), []);
}

for (const [name, program, start] of [["Firefox", FIREFOX, firefox], ["WebKit", WEBKIT, webKit]]) {
  if (Deno.build.os !== "linux") break;
  testWith(
    program,
    `needs ${name}.`,
    `${name} plays the main journey, and the server ends after it`,
    async () => {
      await using server = await impatientServer(["--seed", `${SEED}`, "--slow"]);
      const browser = await start();
      try {
        await journey(name, browser, server);
      } finally {
        await browser.close();
      }
      await assertEnds(server);
    },
  );
}

async function assertEnds(server) {
  await eventually(
    () => server.call("GET", "/api/ping").then(() => false, () => true),
    "the server to end",
  );
  assertEquals((await server.ended()).code, 0);
}

if (Deno.build.os !== "windows") {
  testWith(
    BROWSER,
    "needs Chromium.",
    "the server outlasts a frozen tab, but not a crashed one",
    async () => {
      await using server = await impatientServer();
      await using browser = await launch();
      const page = await browser.newPage();
      const devTools = await page.context().newCDPSession(page);
      await devTools.send("Network.enable");
      const connected = new Promise((done) =>
        devTools.on("Network.webSocketHandshakeResponseReceived", done)
      );
      await visit(page, server.url);
      await connected;
      await devTools.send("Page.setWebLifecycleState", { state: "frozen" });
      // Nothing is waited for: the server must still be there after twice its patience.
      await sleep(4000);
      assertEquals((await server.call("GET", "/api/ping")).status, 200);
      devTools.send("Page.crash").catch(() => {});
      await assertEnds(server);
    },
  );
}

for (
  const [lack, before] of Object.entries({
    "light-dark()": ({ page }) =>
      page.route("**/*.{css,js}", async (route) => {
        const response = await route.fetch();
        await route.fulfill({
          response,
          body: (await response.text()).replaceAll("light-dark(", "unknown("),
        });
      }),
    "Intl.Segmenter": ({ page }) => page.addInitScript("delete Intl.Segmenter"),
  })
) {
  browserTest(`a browser with no ${lack} gets a sentence`, {}, async ({ page, server }) => {
    assertEquals(await page.getByText("too old").isVisible(), false);
    await before({ page });
    await page.goto(server.url);
    await page.getByText("This browser is too old for Snake").waitFor();
    assertEquals(await page.locator("main").isVisible(), false);
  });
}
