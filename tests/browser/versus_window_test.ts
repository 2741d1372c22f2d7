import { assertEquals } from "@std/assert";
import { browserTest, button, fromMenu, phaseOf } from "../support/browser.ts";
import { eventually } from "../support/processes.ts";

browserTest("the Versus window keeps its own choices, through Escape and a reload", {
  frozen: true,
}, async ({ page, server }) => {
  const settings = async () => (await server.call("GET", "/api/documents/settings")).body;
  await fromMenu(page, "Versus");
  await page.getByLabel("Snake 2").selectOption("person");
  for (const person of [1, 2]) await page.getByLabel(`Name of player ${person}`).fill("Ada");
  await page.getByText("Plays as Ada 2").waitFor();
  await button(page, "Twists…").click();
  await page.getByRole("dialog").getByRole("button", { name: /^rush/i }).click();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog", { name: "Versus", exact: true }).getByText("rush").waitFor();
  await eventually(async () => (await settings())?.versus.twists.length);
  assertEquals((await settings()).twists, undefined);
  await page.reload();
  await page.getByLabel("Name of player 2").press("Enter");
  await page.locator(".twist-list").waitFor();
  assertEquals(await page.locator(".standings li small").allTextContents(), [
    "Ada",
    "Ada 2",
    "C1",
  ]);
  assertEquals(await phaseOf(page), "ready");
});

browserTest("Versus with no person starts by itself", { frozen: true }, async ({ page }) => {
  await fromMenu(page, "Versus");
  await page.getByLabel("Snake 1").selectOption("hard");
  await button(page, "Start").click();
  assertEquals(await phaseOf(page), "countdown");
});
