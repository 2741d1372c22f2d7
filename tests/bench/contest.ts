// Needs Chromium. How much a contest is slowed by being watched.
import { launch } from "../support/browser.ts";
import { spawn } from "../support/processes.ts";
import { percentile, report } from "./measure.ts";

const BOTS = Array.from({ length: 8 }, (_, bot) => `bot${bot}=${bot % 2 ? "medium" : "hard"}`);

await using browser = await launch();

/** The time until the standings are printed. `attend` gets the page's URL, and returns what leaves. */
async function timeOf(attend?) {
  const start = performance.now();
  const flags = attend ? ["--watch", "--no-open"] : [];
  const child = spawn(["arena", ...BOTS, "--games", "20", ...flags]);
  const reader = child.stdout.getReader();
  const visitor = attend?.(new TextDecoder().decode((await reader.read()).value).trim());
  await reader.read();
  const time = performance.now() - start;
  await (await visitor)?.close();
  if (attend) child.kill();
  await child.status;
  return time;
}

const listen = (url) => new WebSocket(new URL("/api/tabs/listener", url));
const look = async (url) => {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  return await page.goto(url), page;
};

const rounds = [];
while (rounds.length < 3) {
  const plain = await timeOf();
  rounds.push([await timeOf(listen) / plain, await timeOf(look) / plain]);
}
["with its news sent", "with its page painted on the same cores"].forEach((what, at) => {
  const ratios = rounds.map((round) => round[at]);
  report(
    `a contest's time ${what}`,
    `${percentile(ratios, 0.5).toFixed(2)}× (${ratios.map((one) => one.toFixed(2))})`,
  );
});
