import { extname } from "@std/path";
import { Hono } from "hono";
import { bootFrom } from "../../api/boot.ts";
import type { Boot, Launch } from "../../api/protocol.ts";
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

  const boot = async (launch: Launch): Promise<Boot> => ({
    ...await bootFrom(storage.stores, launch),
    bots: context.bots.names,
    hasContest: context.projector && true,
    canQuit: true,
    isTemporary: storage.dir === undefined,
    notices: storage.notices,
  });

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
