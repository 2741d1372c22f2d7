import { Hono } from "hono";
import { DATA_ROUTES } from "../api/data_routes.ts";
import { routerOf, withRefusals } from "../api/router.ts";
import type { DataStores } from "../stores/kinds.ts";
import { GUARDS, noStoring } from "./guards.ts";
import type { AppContext } from "./routes/context.ts";
import { pageRoutes } from "./routes/page.ts";
import { PROGRAM_ROUTES } from "./routes/program.ts";
import { tabSocketRoute } from "./routes/tab_socket.ts";

/** The whole HTTP interface. docs/server.md lists the routes. */
export function createApp(context: AppContext): Hono {
  const { storage } = context;

  const app = new Hono().route("/", tabSocketRoute(context)).use(...GUARDS).use(
    async (c, next) => {
      // Another release may be served from the same port tomorrow.
      c.header("cache-control", "no-store");
      await next();
    },
  );
  if (context.projector) app.use(noStoring);
  const use = (action: () => Promise<unknown>): Promise<unknown> => storage.use(action);
  app.route("/", routerOf<DataStores>(DATA_ROUTES, storage.stores, use));
  app.route("/", routerOf(PROGRAM_ROUTES, context, use));
  app.route("/", pageRoutes(context));
  return withRefusals(app, context.warn);
}
