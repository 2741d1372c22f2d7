// `deno task bench [PART...]` prints the figures of docs/performance.md and docs/autopilot.md.

const PARTS = [
  "model",
  "page",
  "executable",
  "storage",
  "versus",
  "bots",
  "pilots",
  "contest",
  "quick_contest",
  "expert",
  "twists",
  "puzzles",
  "campaign",
  "medals",
  "autopilot",
  "odd_boards",
];

for (const part of Deno.args.length > 0 ? Deno.args : PARTS) {
  if (!PARTS.includes(part)) {
    console.error(`There is no part "${part}". Choose from ${PARTS.join(", ")}.`);
    Deno.exit(2);
  }
  console.log(`\n${part}`);
  await import(`./${part}.ts`);
}
