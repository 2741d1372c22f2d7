// Firefox and WebKit, each behind the same few calls. Playwright can drive neither as it is shipped.
import { join } from "@std/path";
import puppeteer from "npm:puppeteer-core@24.43.1";
import { ROOT } from "../../server/build/tools.ts";
import { launch, onPath } from "./browser.ts";
import { matchOf } from "./games.ts";
import { seeds } from "./late_player.ts";
import { eventually, tempDir } from "./processes.ts";

export const FIREFOX = Deno.env.get("SNAKE_FIREFOX") ?? onPath(["firefox-esr", "firefox"]);
export const WEBKIT = onPath(["Xvfb"]) && onPath(["WebKitWebDriver"]);

const SIZE = { width: 1366, height: 768 };

/** Keeps a browser's own files out of the user's folders. */
function homeOfItsOwn() {
  const HOME = tempDir();
  return { HOME, XDG_CACHE_HOME: HOME, XDG_CONFIG_HOME: HOME, XDG_DATA_HOME: HOME };
}

/** A screen that nobody sees. */
export async function virtualScreen() {
  const xvfb = new Deno.Command("Xvfb", {
    args: ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1000x24"],
    stdout: "piped",
    stderr: "null",
  }).spawn();
  const number = new TextDecoder().decode((await xvfb.stdout.getReader().read()).value).trim();
  return { DISPLAY: `:${number}`, [Symbol.asyncDispose]: () => xvfb[Symbol.asyncDispose]() };
}

export async function firefox() {
  const env = { ...Deno.env.toObject(), ...homeOfItsOwn() };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
    defaultViewport: SIZE,
    env,
  });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key),
    clickAt: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close().catch(() => {}),
  };
}

const WEBDRIVER_KEYS = {
  ArrowUp: "\ue013",
  ArrowLeft: "\ue012",
  Enter: "\ue007",
  Escape: "\ue00c",
};

export async function webKit() {
  const screen = await virtualScreen();
  const probe = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { port } = probe.addr;
  probe.close();
  const driver = new Deno.Command(WEBKIT, {
    args: [`--port=${port}`],
    env: { DISPLAY: screen.DISPLAY, GDK_BACKEND: "x11", ...homeOfItsOwn() },
    stdout: "null",
    stderr: "null",
  }).spawn();
  const send = async (method, path, body?) => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await eventually(() => send("GET", "/status").catch(() => undefined));
  const session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  const act = (source) => send("POST", `${session}/actions`, { actions: [source] });
  await send("POST", `${session}/window/rect`, SIZE);
  let closed;
  return {
    visit: (url) => send("POST", `${session}/url`, { url }),
    evaluate: (expression) =>
      send("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    press: (key) =>
      act({
        type: "key",
        id: "keys",
        actions: ["keyDown", "keyUp"].map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key })),
      }),
    clickAt: (x, y) =>
      act({
        type: "pointer",
        id: "mouse",
        actions: [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, {
          type: "pointerUp",
          button: 0,
        }],
      }),
    screenshot: async () => Uint8Array.fromBase64(await send("GET", `${session}/screenshot`)),
    close: () =>
      closed ??= send("DELETE", session).catch(() => {}).then(() => driver[Symbol.asyncDispose]())
        .then(() => screen[Symbol.asyncDispose]()),
  };
}

const SHOTS = join(ROOT, "dist", "screenshots");

/** A seed whose first apple lies a few cells straight ahead. */
export const SEED = seeds(999).find((seed) => matchOf({ seed }).game.foods[0].cell === 7 * 20 + 10);

/** Ways to find, click and photograph things in any of these browsers. */
export function driving(name, browser) {
  const has = (selector, text = "") =>
    `[...document.querySelectorAll(${
      JSON.stringify(selector)
    })].find((one) => (one.ariaLabel ?? one.textContent).trim().toLowerCase().startsWith(${
      JSON.stringify(text)
    }))`;
  // WebKit's driver now and then fails a script that it runs just as the address changes.
  const see = (...what) =>
    eventually(() => browser.evaluate(`!!${has(...what)}`).catch(() => false), `${what}`);
  const isStill =
    `document.getAnimations().every(({ playState, effect }) => playState !== "running" || effect.getTiming().iterations === Infinity)`;
  const settle = () => eventually(() => browser.evaluate(isStill).catch(() => false), "stillness");
  const click = async (...what) => {
    await see(...what);
    await settle();
    const { x, y } = await browser.evaluate(
      `(({ x, y, width, height }) => ({ x: x + width / 2 | 0, y: y + height / 2 | 0 }))(${
        has(...what)
      }.getBoundingClientRect())`,
    );
    await browser.clickAt(x, y);
  };
  const shoot = async (what) => {
    await settle();
    Deno.mkdirSync(SHOTS, { recursive: true });
    Deno.writeFileSync(join(SHOTS, `${name}-${what}.png`), await browser.screenshot());
  };
  return { has, see, click, shoot };
}

/** Chromium behind the same calls. The name snake.test leads to this computer. */
export async function chromiumAsOthers() {
  const browser = await launch([
    "--no-proxy-server",
    "--host-resolver-rules=MAP snake.test 127.0.0.1",
  ]);
  const page = await browser.newPage({ viewport: SIZE });
  return {
    visit: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key),
    clickAt: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
