import { assert, assertEquals } from "@std/assert";
import { join } from "@std/path";
import { botThat } from "../support/bots.ts";
import { assertAccessible, browserTest, button } from "../support/browser.ts";
import { serve, tempDir } from "../support/processes.ts";

const dir = tempDir();
const gate = join(tempDir(), "gate");
const name = "<i>Annabel of the Very Long Name";
const bot = botThat(
  'console.error("step " + state.tick); say(state.tick === 1 ? "eh\\nN" : "N");',
  `while (!await Deno.stat(${JSON.stringify(gate)}).catch(() => {})) await sleep(50);`,
);
const args = [
  `${name}=${bot}`,
  "easy",
  "hard",
  "--games",
  "2",
  "--jobs",
  "1",
  "--start-timeout",
  "100000",
  "--timeout",
  "5000",
];

browserTest(
  "the projector follows a contest to its end, plays a result, and opens again from the folder",
  { command: "arena", args: [...args, "--watch", "--replays", dir] },
  async ({ page }) => {
    const rows = () => page.locator(".cross-table [role=row]").allTextContents();
    await page.getByText("2 of 6 games").waitFor();
    await page.locator(".shown .board canvas").waitFor();
    Deno.writeTextFileSync(gate, "");
    await page.getByText("Final standings").waitFor();
    await button(page, "Skip").click();
    assertEquals(await page.locator(".winners b").last().textContent(), name);
    await assertAccessible(page, "the contest");
    const final = await rows();

    await using later = await serve([dir]);
    await page.goto(later.url);
    await button(page, `${name} against easy: 0 won, 0 drawn, 2 lost`).click();
    assertEquals(await rows(), final);
    await page.locator(".players").getByText(name).waitFor();
    await button(page, "Step through").click();
    await button(page, "Next fault").click();
    assertEquals(await page.locator(".fault-ticks i").count(), 1);
    assertEquals(await page.locator(".bot-notes samp").textContent(), "step 1");
    assert((await page.locator(".bot-notes .fault").textContent()).includes('answered "eh"'));
    await page.keyboard.press("Escape");
    await page.getByText("Final standings").waitFor();

    await page.setViewportSize({ width: 1366, height: 768 });
    await button(page, `${name} against hard: 0 won, 0 drawn, 2 lost`).click();
    await page.locator(".players").getByText("hard").waitFor();
    await page.route("**/api/contest/pairs/**", (route) => route.abort());
    await button(page, `${name} against easy: 0 won, 0 drawn, 2 lost`).click();
    await page.locator(".notice").waitFor();
    assert((await page.locator(".shown .board").boundingBox()).width > 500);
  },
);

browserTest(
  "an idle page asks for nothing, and hears at once of what is stored",
  {},
  async ({ page, server }) => {
    await page.waitForTimeout(2500);
    const asked = [];
    page.on("request", (sent) => asked.push(sent.url()));
    await page.waitForTimeout(1500);
    assertEquals(asked, []);
    await server.call("PUT", "/api/player", { name: "Newcomer", at: Date.now() });
    await page.getByText("Newcomer").first().waitFor();
  },
);
