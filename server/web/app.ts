import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { InputError, messageOf } from "../../model/base/input_error.ts";
import { DATA_ROUTES } from "../api/data_routes.ts";
import { ConflictError, MissingError, StorageError } from "../stores/errors.ts";
import type { DataStores } from "../stores/kinds.ts";
import type { Handler } from "../stores/route.ts";
import { GUARDS, jsonOf, noStoring } from "./guards.ts";
import type { AppContext } from "./routes/context.ts";
import { pageRoutes } from "./routes/page.ts";
import { PROGRAM_ROUTES } from "./routes/program.ts";
import { tabSocketRoute } from "./routes/tab_socket.ts";

/** The whole HTTP interface. docs/server.md lists the routes. */
export function createApp(context: AppContext): Hono {
  const { storage } = context;
  let lastWarning: string | undefined;
  const app = new Hono().route("/", tabSocketRoute(context)).use(...GUARDS).use(
    async (c, next) => {
      // Another release may be served from the same port tomorrow.
      c.header("cache-control", "no-store");
      await next();
    },
  );
  if (context.projector) app.use(noStoring);
  const serve = <Needed>(
    routes: Record<string, Handler<Needed, unknown, unknown>>,
    needed: Needed,
  ): void => {
    for (const [route, handler] of Object.entries(routes)) {
      const [method, path] = route.split(" ");
      app.on(method, path, async (c) => {
        const body = handler.body && await jsonOf(c);
        return c.json(
          await storage.use(() => handler.answer(needed, c.req.param(), body)) as object,
        );
      });
    }
  };
  serve<DataStores>(DATA_ROUTES, storage.stores);
  serve(PROGRAM_ROUTES, context);
  return app
    .route("/", pageRoutes(context))
    .notFound((c) => c.json({ error: "There is no such route." }, 404))
    .onError((error, c) => {
      if (error instanceof HTTPException) return c.json({ error: error.message }, error.status);
      if (error instanceof InputError) return c.json({ error: error.message }, 400);
      if (error instanceof MissingError) return c.json({ error: error.message }, 404);
      if (error instanceof ConflictError) return c.json({ error: error.message }, 409);
      // A page tries again every two seconds.
      if (messageOf(error) !== lastWarning) context.warn(lastWarning = messageOf(error));
      return c.json({ error: messageOf(error) }, error instanceof StorageError ? 503 : 500);
    });
}
