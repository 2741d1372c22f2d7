import { assertEquals, assertMatch } from "@std/assert";
import { botThat } from "../support/bots.ts";
import { assertAccessible, browserTest, button, fromMenu } from "../support/browser.ts";
import { eventually, storedScores } from "../support/processes.ts";

const CRASHING = botThat('if (state.tick === 12) throw new Error("oops"); say(safe);');
const args = ["--seed", "1", "--bot", `Crashy=${CRASHING}`, "--bot", "Strong=hard"];

browserTest(
  "a bot is offered in Watch, and its crash is explained",
  { args },
  async ({ page, server }) => {
    await fromMenu(page, "Watch");
    await page.getByRole("heading", { name: "The bot has stopped" }).waitFor();
    assertMatch(
      await page.locator(".notice").textContent(),
      /^Crashy: at step 12 it exited with code 1.*oops/,
    );
    await assertAccessible(page, "watching a bot");
    await page.getByLabel("Who plays").selectOption({ label: "Strong" });
    await button(page, "16×").click();
    await eventually(async () =>
      Number(await page.locator("[data-stat=Apples] b").textContent()) > 3
    );
    assertEquals(await storedScores(server.dir), []);
    await page.getByLabel("Who plays").press("ArrowUp");
    await page.getByText("Not ranked: you took over.").waitFor();
  },
);

browserTest("bots are rivals in Versus, round after round", { args }, async ({ page }) => {
  await fromMenu(page, "Versus");
  await assertAccessible(page, "choosing bots");
  await button(page, "Start").click();
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Strong wins the round" }).waitFor({ timeout: 30_000 });
  await page.getByText("Strong has 2").first().waitFor({ timeout: 30_000 });
});
