// Serves the page for as long as a command wants it.
import { DEFAULT_TIMEOUT } from "../../bots/bot.ts";
import { PageBots } from "../../bots/page_bots.ts";
import type { Projector } from "../../contest/projector.ts";
import { announce, withdraw } from "../../storage/running.ts";
import { Storage } from "../../storage/storage.ts";
import { STANDARD_STREAM } from "../../system/files.ts";
import { openBrowser } from "../../system/open_browser.ts";
import { onEndingSignal } from "../../system/signals.ts";
import { within } from "../../system/waiting.ts";
import { createApp } from "../../web/app.ts";
import type { PageSource } from "../../web/assets.ts";
import { Launches } from "../../web/launches.ts";
import { listen } from "../../web/listen.ts";
import { startPushing } from "../../web/pushes.ts";
import type { AppContext } from "../../web/routes/context.ts";
import { Tabs } from "../../web/tabs.ts";
import type { Terminal } from "../text/terminal.ts";
import type { Arguments } from "./command.ts";

const IDLE_SECONDS = 60;

/** How long requests in flight get to finish at the end. */
const SHUTDOWN_MS = 2000;

/** A large database is read through once the page has had time to load. */
const VERIFY_AFTER_MS = 2000;

/** A page that is being served. */
export interface ServedPage {
  /** Resolves on Quit, on a signal, or a while after the last tab has closed. */
  readonly finished: Promise<void>;
  /** Stops the server, its bots and its storage. */
  close(): Promise<void>;
}

/** Serves the page, and shows it as `--port` and `--no-open` say. Later launches find it by `dir`. */
export async function servePage(
  context: Pick<AppContext, "storage" | "page" | "launch" | "bots" | "projector">,
  dir: string | undefined,
  args: Arguments,
  terminal: Terminal,
): Promise<ServedPage> {
  const { storage, bots } = context;
  const instance = crypto.randomUUID();
  const { promise: finished, resolve: quit } = Promise.withResolvers<void>();
  const idleSeconds = Number(Deno.env.get("SNAKE_IDLE_SECONDS")) || IDLE_SECONDS;
  let openedBrowser = false;
  let server: ReturnType<typeof listen> | undefined;
  const tabs = new Tabs(idleSeconds * 1000, () => openedBrowser && quit());
  const close = async (): Promise<void> => {
    tabs.close();
    await within(SHUTDOWN_MS, server?.shutdown() ?? Promise.resolve());
    await bots.close();
    if (dir) await withdraw(dir, instance);
    await storage.close();
  };
  try {
    const app = createApp({
      ...context,
      instance,
      tabs,
      quit,
      launches: new Launches(),
      warn: terminal.warn,
    });
    const { addr: { port } } = server = listen(app.fetch, portIn(args) ?? (context.projector && 0));
    startPushing(tabs, storage, context.projector);
    onEndingSignal(quit);
    if (dir) await storage.lock.run(() => announce(dir, port, instance));
    // Whatever this finds wrong and can't repair, a request will report.
    setTimeout(() => storage.verify().catch(() => {}), VERIFY_AFTER_MS);
    openedBrowser = await showUrl(
      `http://127.0.0.1:${port}/${context.projector ? "#contest" : ""}`,
      args,
      terminal,
    );
    return { finished, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Serves a contest's page. It has no bots and none of the user's data, and leaves the usual port to the game. */
export async function serveContest(
  projector: Projector,
  args: Arguments,
  terminal: Terminal,
  loadPage: PageSource,
): Promise<ServedPage> {
  const context = {
    projector,
    page: await loadPage(),
    storage: await Storage.inMemory(terminal.warn),
    launch: { slow: false },
    bots: new PageBots([], { timeout: DEFAULT_TIMEOUT }, terminal.warn),
  };
  const isPiped = args.has("json") || args.text("csv") === STANDARD_STREAM;
  return await servePage(
    context,
    undefined,
    args,
    isPiped ? { ...terminal, print: (url) => terminal.warn(url!) } : terminal,
  );
}

/** The port that `--port` asks for. */
export function portIn(args: Arguments): number | undefined {
  return args.integer("port", 0, 65535);
}

/** Prints the URL, and opens it unless `--no-open` is given. Says whether a browser was opened. */
export async function showUrl(url: string, args: Arguments, terminal: Terminal): Promise<boolean> {
  terminal.print(url);
  if (args.has("no-open")) return false;
  const opened = await openBrowser(url);
  if (!opened) terminal.warn(`no browser could be opened. Open ${url} yourself.`);
  return opened;
}
