// Handlers as HTTP, for the server and for the page that has none.
import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { InputError, messageOf } from "../../model/base/input_error.ts";
import { parseJson } from "../../model/base/json_text.ts";
import { ConflictError, MissingError, StorageError } from "../stores/errors.ts";
import type { Handler } from "../stores/route.ts";
import { isShallow, MAX_DEPTH } from "../stores/shallow_json.ts";

/** Routes, by method and path. Each handler is run within `around`. */
export function routerOf<Needed>(
  routes: Readonly<Record<string, Handler<Needed, unknown, unknown>>>,
  needed: Needed,
  around: (action: () => Promise<unknown>) => Promise<unknown> = (action) => action(),
): Hono {
  const router = new Hono();
  for (const [route, handler] of Object.entries(routes)) {
    const [method, path] = route.split(" ");
    router.on(method, path, async (c) => {
      const body = handler.body && await jsonOf(c);
      return c.json(await around(() => handler.answer(needed, c.req.param(), body)) as object);
    });
  }
  return router;
}

/** Makes an app answer every failure with a status and a message. `warn` hears of those that are not the request's fault. */
export function withRefusals(app: Hono, warn: (message: string) => void): Hono {
  let lastWarning: string | undefined;
  return app
    .notFound((c) => c.json({ error: "There is no such route." }, 404))
    .onError((error, c) => {
      if (error instanceof HTTPException) return c.json({ error: error.message }, error.status);
      if (error instanceof InputError) return c.json({ error: error.message }, 400);
      if (error instanceof MissingError) return c.json({ error: error.message }, 404);
      if (error instanceof ConflictError) return c.json({ error: error.message }, 409);
      // A page tries again every two seconds.
      if (messageOf(error) !== lastWarning) warn(lastWarning = messageOf(error));
      return c.json({ error: messageOf(error) }, error instanceof StorageError ? 503 : 500);
    });
}

/** The request's body. One that breaks off reads as empty, and is refused as bad JSON. */
async function jsonOf(c: Context): Promise<unknown> {
  const json = parseJson(await c.req.text().catch(() => ""), "request");
  if (isShallow(json)) return json;
  throw new InputError(`request: its JSON is nested over ${MAX_DEPTH} deep.`);
}
