import { run } from "./server/cli/run.ts";

// From source, the page is built on demand. dist/snake.js has its own entry, with the page built in.
Deno.exit(
  await run(Deno.args, async () => ({
    assets: await (await import("./server/build/page.ts")).buildAssets(),
    render: (await import("./ui/page/page.tsx")).renderPage,
    file: async () => await (await import("./server/build/page_file.ts")).buildPageFile(),
  })),
);
