import { assertEquals, assertMatch } from "@std/assert";
import { formatTime } from "../../model/base/text.ts";
import { timeOf } from "../../model/scores/sprint_times.ts";
import { describeGap } from "../../ui/modes/sprint.ts";
import {
  assertAccessible,
  browserTest,
  button,
  chooseSprint,
  fromMenu,
  perform,
  phaseOf,
  runUntil,
  stat,
  storedGame,
} from "../support/browser.ts";
import { sprinted, submission } from "../support/games.ts";
import { eventually, storedScores } from "../support/processes.ts";

const BEST = sprinted(25, { seed: 2 });
const RUN = sprinted(25);

browserTest(
  "a Sprint shows its splits, its pause, its tries and the autopilot, which can be raced",
  {
    frozen: true,
    before: ({ server }) => server.call("POST", "/api/scores", submission(BEST, "Bo")),
  },
  async ({ page, server }) => {
    await chooseSprint(page);
    await assertAccessible(page, "choosing a Sprint");
    await page.keyboard.press("Enter");
    await eventually(async () => await stat(page, "Best") === formatTime(timeOf(BEST)));
    await perform(page, RUN, { to: 3 });
    await page.keyboard.press("r");
    assertEquals([await phaseOf(page), await stat(page, "Apples")], ["ready", "0/25"]);

    // A step with no turn in it or after it, past the first split.
    const turnsAt = (step) => RUN.replay().turns[0].some((turn) => turn.step === step);
    let midway = RUN.bites[4].steps;
    while (turnsAt(midway)) midway++;
    await perform(page, RUN, { to: midway });
    assertEquals(
      await page.locator(".split").textContent(),
      `At 5: ${describeGap(RUN.bites[4].ms, BEST.bites[4].ms)} s`,
    );
    await page.keyboard.press("p");
    await storedGame(server, midway);
    await page.reload();
    await button(page, /^Resume/).click();
    await runUntil(page, "[data-phase=playing]", 16);
    await perform(page, RUN, { from: midway });
    await runUntil(page, ".place input");
    await page.getByLabel("Your name").press("Escape");
    const time = formatTime(timeOf(RUN));
    await page.getByText(`The autopilot: ${time}`).waitFor();
    assertMatch(
      await page.locator(".card").textContent(),
      new RegExp(`${time}25 apples, with a pause.*3 tries.*paused${time}`),
    );
    await assertAccessible(page, "a Sprint's result");
    await button(page, "Race the autopilot").click();
    await page.getByText("Racing a ghost").waitFor();
  },
);

browserTest(
  "a target that has been passed counts even if the run is left",
  { frozen: true },
  async ({ page, server }) => {
    await chooseSprint(page);
    await button(page, "50").click();
    await page.locator("dialog .primary").click();
    await perform(page, sprinted(50), { to: RUN.steps + 1 });
    await fromMenu(page, "Daily");
    await eventually(async () => (await storedScores(server.dir))[0]?.time === timeOf(RUN));
    await button(page, "Menu").click();
    await page.getByText("to 50 apples").waitFor();
  },
);
