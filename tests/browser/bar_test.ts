import { assertEquals } from "@std/assert";
import { browserTest, button, drop, fromMenu } from "../support/browser.ts";

/** At each size of screen, the bar shows some names, and nothing in it is cut off or covered. */
async function assertWhole(page, names) {
  for (const [width, height] of [[1366, 768], [1024, 768], [360, 640], [568, 320]]) {
    await page.setViewportSize({ width, height });
    const seen = await page.locator(".bar :is(button, .stat > :not(svg), small, .standings b)")
      .evaluateAll((parts) =>
        parts.map((part) => {
          const { left, right, top, bottom } = part.getBoundingClientRect();
          const points = [left + 2, right - 2].map((x) => [x, (top + bottom) / 2]);
          points.push([(left + right) / 2, bottom - 3]);
          const isClear = points.every(([x, y]) =>
            document.elementFromPoint(x, y)?.closest(".bar")
          );
          return { text: part.ariaLabel ?? part.textContent, isClear, isWide: right - left > 20 };
        })
      );
    const hidden = seen.filter(({ isClear }) => !isClear).map(({ text }) => text);
    const missing = names.filter((name) =>
      !seen.some(({ text, isWide }) => text === name && isWide)
    );
    assertEquals([...hidden, ...missing], [], `${width}×${height}`);
  }
}

browserTest("the counters are named and whole, with large figures and beside a notice", {
  frozen: true,
}, async ({ page }) => {
  await drop(page, "empty.txt", "");
  await page.locator(".notice").waitFor();
  await page.locator(".stat b").evaluateAll((figures) =>
    ["252", "45:04", "305,552", "305,552"].forEach((text, at) => figures[at].textContent = text)
  );
  await assertWhole(page, ["Apples", "Time", "Score", "Best"]);
});

browserTest("so are the standings of eight snakes", { frozen: true }, async ({ page }) => {
  await fromMenu(page, "Versus");
  await button(page, "Battlesnake").click();
  for (const seat of [4, 5, 6, 7, 8]) await page.getByLabel(`Snake ${seat}`).selectOption("easy");
  await button(page, "Start").click();
  await page.locator(".standings li").nth(7).waitFor();
  await assertWhole(page, ["Length, health, rounds won"]);
});
