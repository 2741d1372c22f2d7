// Playwright makes every page believe that it has the focus, so this drives a browser without it,
// on a virtual screen.
import { assertEquals } from "@std/assert";
import { BROWSER, FLAGS, onPath, testWith } from "../support/browser.ts";
import { virtualScreen } from "../support/other_browsers.ts";
import { eventually, serve, tempDir } from "../support/processes.ts";

async function connect(url) {
  const socket = new WebSocket(url);
  const waiting = [];
  await new Promise((resolve) => socket.onopen = resolve);
  socket.onmessage = ({ data }) => waiting[JSON.parse(data).id]?.(JSON.parse(data).result);
  return (method, params = {}) =>
    new Promise((resolve) =>
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params }))
    );
}

if (Deno.build.os === "linux") {
  testWith(
    BROWSER && onPath(["Xvfb"]),
    "needs a browser and Xvfb.",
    "hiding the tab or leaving the window pauses",
    async () => {
      await using server = await serve(["99x99", "--slow"]);
      await using screen = await virtualScreen();
      const profile = tempDir();
      await using _browser = new Deno.Command(BROWSER, {
        args: [
          ...FLAGS,
          "--no-sandbox",
          "--ozone-platform=x11",
          "--remote-debugging-port=0",
          `--user-data-dir=${profile}`,
          server.url,
        ],
        env: { DISPLAY: screen.DISPLAY },
        stdout: "null",
        stderr: "null",
      }).spawn();
      const port = parseInt(
        await eventually(() => Deno.readTextFile(`${profile}/DevToolsActivePort`).catch(() => "")),
      );
      const tab = await eventually(async () =>
        (await (await fetch(`http://127.0.0.1:${port}/json`)).json()).find(({ title }) =>
          title === "Snake"
        )
      );
      const send = await connect(tab.webSocketDebuggerUrl);
      const read = async (expression) =>
        (await send("Runtime.evaluate", { expression })).result.value;
      const phase = () => read("document.querySelector('[data-phase]').dataset.phase");

      for (const newWindow of [false, true]) {
        await send("Page.bringToFront");
        await eventually(() =>
          read("document.hasFocus() && !!document.querySelector('canvas[width]')")
        );
        await send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyP", key: "p" });
        await eventually(async () => await phase() === "playing");
        await send("Target.createTarget", { url: "about:blank", newWindow });
        await eventually(async () => await phase() === "paused");
        if (!newWindow) await eventually(() => read("document.hidden"));
        assertEquals(await read("document.hasFocus()"), false);
      }
    },
  );
}
