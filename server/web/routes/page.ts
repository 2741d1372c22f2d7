import { extname } from "@std/path";
import { Hono } from "hono";
import { builtInLevel, DEFAULT_LEVEL } from "../../../levels/catalog.ts";
import { levelNamed } from "../../../levels/level_names.ts";
import type { Level } from "../../../model/levels/level.ts";
import { parseLevel } from "../../../model/levels/text/reader.ts";
import { parseWrittenLevel } from "../../../model/levels/text/stored_level.ts";
import { formatLevel } from "../../../model/levels/text/writer.ts";
import { fingerprint } from "../../../model/scores/table_id.ts";
import { type Boot, type Launch, seedFor } from "../../api/protocol.ts";
import { found } from "../../stores/errors.ts";
import type { AppContext } from "./context.ts";

const TYPES: Readonly<Record<string, string>> = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** The page and its assets. */
export function pageRoutes(context: AppContext): Hono {
  const { page: { assets, render }, storage, launches } = context;
  const files = new Map(Object.entries(assets));

  async function levelCalled(name: string): Promise<Level | undefined> {
    const saved = await storage.stores.levels.get(name);
    const level = saved && parseWrittenLevel(saved.text, "untitled");
    return levelNamed(name, level?.puzzle ? undefined : level);
  }

  async function boot(launch: Launch): Promise<Boot> {
    const settings = await storage.stores.settings.get("settings");
    const last = typeof settings?.level === "string"
      ? await levelCalled(settings.level)
      : undefined;
    const named = launch.level === undefined ? undefined : parseLevel(launch.level, "level").level;
    const asked = named?.puzzle ? undefined : named;
    const namesake = asked && await levelCalled(asked.name);
    return {
      launch,
      level: asked ?? last ?? builtInLevel(DEFAULT_LEVEL)!,
      isFileLevel: asked !== undefined &&
        (!namesake || formatLevel(namesake) !== formatLevel(asked)),
      replayId: launch.replay && await fingerprint(launch.replay),
      isPuzzle: named?.puzzle && true,
      seed: seedFor(launch),
      settings,
      player: await storage.stores.settings.player(),
      bots: context.bots.names,
      hasContest: context.projector && true,
      isTemporary: storage.dir === undefined,
      notices: storage.notices,
    };
  }

  return new Hono()
    .get("/", async (c) => {
      const launch = launches.get(c.req.query("launch") ?? "") ?? context.launch;
      return c.html(render(await storage.use(() => boot(launch))));
    })
    .get("/assets/:name", (c) => {
      const name = c.req.param("name");
      return c.body(found(files.get(name), "file"), 200, { "content-type": TYPES[extname(name)] });
    });
}
