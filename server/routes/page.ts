import { extname } from "@std/path";
import { Hono } from "hono";
import { DEFAULT_LEVEL, LEVEL_TEXTS } from "../../levels/catalog.ts";
import { nameKey } from "../../model/level.ts";
import { parseLevel } from "../../model/level_reader.ts";
import { MAX_SEED } from "../../model/random.ts";
import { fingerprint } from "../../model/table_id.ts";
import { renderPage } from "../../ui/page.tsx";
import { type Boot, type Launch, seedFor } from "../../ui/protocol.ts";
import { bodyOf, found } from "../guards.ts";
import type { AppContext } from "./context.ts";

const TYPES: Readonly<Record<string, string>> = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

const MAX_LAUNCHES = 50;

/** The page, its assets, and the launches that later runs of `snake play` hand over. */
export function pageRoutes(context: AppContext): Hono {
  const { assets, storage, tabs } = context;
  const files = new Map(Object.entries(assets.files));
  const launches = new Map<string, Launch>();

  async function boot(launch: Launch): Promise<Boot> {
    const settings = JSON.parse(await storage.documents.get("settings") ?? "null");
    const last = typeof settings?.level === "string" ? nameKey(settings.level) : "";
    const text = launch.level ??
      (Object.hasOwn(LEVEL_TEXTS, last) ? LEVEL_TEXTS[last] : await storage.levels.get(last)) ??
      LEVEL_TEXTS[DEFAULT_LEVEL];
    const { level } = parseLevel(text, "level");
    const canResume = (await storage.documents.names()).includes("resume");
    return { launch, level, seed: seedFor(launch), settings, canResume, notices: storage.notices };
  }

  return new Hono()
    .get("/", async (c) => {
      const launch = launches.get(c.req.query("launch") ?? "") ?? context.launch;
      return c.html(renderPage(await boot(launch), assets.preload));
    })
    .get("/assets/:name", (c) => {
      const name = c.req.param("name");
      return c.body(found(files.get(name), "file"), 200, { "content-type": TYPES[extname(name)] });
    })
    .post("/api/launches", async (c) => {
      const body = await bodyOf(c);
      const launch: Launch = {
        level: body.raw("level") === undefined ? undefined : body.text("level"),
        seed: body.raw("seed") === undefined ? undefined : body.integer("seed", 0, MAX_SEED),
        slow: body.raw("slow") === true,
      };
      if (launch.level !== undefined) parseLevel(launch.level, "level");
      // A tab is on its way.
      tabs.cancel();
      const isPlain = launch.level === undefined && launch.seed === undefined && !launch.slow;
      if (isPlain) return c.json({ path: "/" });
      const id = await fingerprint(JSON.stringify(launch));
      launches.set(id, launch);
      if (launches.size > MAX_LAUNCHES) launches.delete([...launches.keys()][0]);
      return c.json({ path: `/?launch=${id}` });
    });
}
