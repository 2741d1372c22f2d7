import { extname } from "@std/path";
import { Hono } from "hono";
import { DEFAULT_LEVEL, LEVEL_TEXTS } from "../../levels/catalog.ts";
import { nameKey } from "../../model/level.ts";
import { parseLevel } from "../../model/level_reader.ts";
import { renderPage } from "../../ui/page/page.tsx";
import { type Boot, type Launch, seedFor } from "../../ui/protocol.ts";
import { found } from "../guards.ts";
import type { AppContext } from "./context.ts";
import type { Launches } from "./process.ts";

const TYPES: Readonly<Record<string, string>> = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** The page and its assets. */
export function pageRoutes(context: AppContext, launches: Launches): Hono {
  const { assets, storage } = context;
  const files = new Map(Object.entries(assets));

  async function boot(launch: Launch): Promise<Boot> {
    const settings = JSON.parse(await storage.documents.get("settings") ?? "null");
    const last = typeof settings?.level === "string" ? nameKey(settings.level) : "";
    const text = launch.level ??
      (Object.hasOwn(LEVEL_TEXTS, last) ? LEVEL_TEXTS[last] : await storage.levels.get(last)) ??
      LEVEL_TEXTS[DEFAULT_LEVEL];
    const { level } = parseLevel(text, "level");
    return { launch, level, seed: seedFor(launch), settings, notices: storage.notices };
  }

  return new Hono()
    .get("/", async (c) => {
      const launch = launches.get(c.req.query("launch") ?? "") ?? context.launch;
      return c.html(renderPage(await boot(launch)));
    })
    .get("/assets/:name", (c) => {
      const name = c.req.param("name");
      return c.body(found(files.get(name), "file"), 200, { "content-type": TYPES[extname(name)] });
    });
}
