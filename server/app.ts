import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { InputError, messageOf } from "../model/input_error.ts";
import { bodyOf, GUARDS } from "./guards.ts";
import type { AppContext } from "./routes/context.ts";
import { documentRoutes } from "./routes/documents.ts";
import { levelRoutes } from "./routes/levels.ts";
import { pageRoutes } from "./routes/page.ts";
import { scoreRoutes } from "./routes/scores.ts";
import { StorageError } from "./storage/errors.ts";
import { VERSION } from "./version.ts";

/** The whole HTTP interface. docs/server.md lists the routes. */
export function createApp(context: AppContext): Hono {
  return new Hono()
    .use(...GUARDS)
    .use(async (c, next) => {
      // Another release may be served from the same port tomorrow.
      c.header("cache-control", "no-store");
      await next();
    })
    .route("/", pageRoutes(context))
    .route("/api/scores", scoreRoutes(context))
    .route("/api/documents", documentRoutes(context))
    .route("/api/levels", levelRoutes(context))
    .get("/api/ping", (c) => c.json({ app: "snake", version: VERSION, instance: context.instance }))
    .post("/api/tabs", async (c) => {
      const body = await bodyOf(c);
      context.tabs.report(body.text("id").slice(0, 64), body.raw("open") !== false);
      return c.json({});
    })
    .post("/api/quit", (c) => {
      context.quit();
      return c.json({});
    })
    .notFound((c) => c.json({ error: "There is no such route." }, 404))
    .onError((error, c) => {
      if (error instanceof HTTPException) return c.json({ error: error.message }, error.status);
      if (error instanceof InputError) return c.json({ error: error.message }, 400);
      context.warn(messageOf(error));
      return c.json({ error: messageOf(error) }, error instanceof StorageError ? 503 : 500);
    });
}
