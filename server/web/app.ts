import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { InputError, messageOf } from "../../model/base/input_error.ts";
import { ConflictError, StorageError } from "../stores/errors.ts";
import { scoreHandlers } from "../stores/scores/routes.ts";
import { GUARDS, noStoring } from "./guards.ts";
import { botHandlers } from "./routes/bots.ts";
import { contestHandlers } from "./routes/contest.ts";
import type { AppContext, Handlers } from "./routes/context.ts";
import { documentHandlers } from "./routes/documents.ts";
import { levelHandlers } from "./routes/levels.ts";
import { pageRoutes } from "./routes/page.ts";
import { Launches, processHandlers } from "./routes/process.ts";
import { tabSocketRoute } from "./routes/tab_socket.ts";
import { workInProgressHandlers } from "./routes/work_in_progress.ts";

/** The whole HTTP interface. docs/server.md lists the routes. */
export function createApp(context: AppContext): Hono {
  const { storage } = context;
  const { stores } = storage;
  const launches = new Launches();
  const handlers: Handlers = {
    ...scoreHandlers(stores),
    ...levelHandlers(stores),
    ...documentHandlers(stores),
    ...workInProgressHandlers(stores),
    ...botHandlers(context.bots),
    ...contestHandlers(context),
    ...processHandlers(context, launches),
  };
  let lastWarning: string | undefined;
  const app = new Hono().route("/", tabSocketRoute(context)).use(...GUARDS).use(
    async (c, next) => {
      // Another release may be served from the same port tomorrow.
      c.header("cache-control", "no-store");
      await next();
    },
  );
  if (context.projector) app.use(noStoring);
  for (const [route, handle] of Object.entries(handlers)) {
    const [method, path] = route.split(" ");
    app.on(
      method,
      path,
      async (c) => c.json(await storage.use<object | number | null>(() => handle(c))),
    );
  }
  return app
    .route("/", pageRoutes(context, launches))
    .notFound((c) => c.json({ error: "There is no such route." }, 404))
    .onError((error, c) => {
      if (error instanceof HTTPException) return c.json({ error: error.message }, error.status);
      if (error instanceof InputError) return c.json({ error: error.message }, 400);
      if (error instanceof ConflictError) return c.json({ error: error.message }, 409);
      // A page tries again every two seconds.
      if (messageOf(error) !== lastWarning) context.warn(lastWarning = messageOf(error));
      return c.json({ error: messageOf(error) }, error instanceof StorageError ? 503 : 500);
    });
}
