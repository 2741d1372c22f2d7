import { Hono } from "hono";
import { DOCUMENT_NAMES, type DocumentName } from "../../ui/protocol.ts";
import { bodyOf, found, textOf } from "../guards.ts";
import { type AppContext, backUp } from "./context.ts";

/** These change every few seconds, and are not worth a backup each time. */
const FLEETING: readonly DocumentName[] = ["resume", "run", "draft"];

/** /api/documents: the JSON objects that the page keeps, such as its settings. */
export function documentRoutes(context: AppContext): Hono {
  const { documents } = context.storage;
  const known = (name: string): DocumentName =>
    found(DOCUMENT_NAMES.find((other) => other === name), "document");
  return new Hono()
    .get("/:name", async (c) => {
      const text = await documents.get(known(c.req.param("name")));
      return c.body(text ?? "null", 200, { "content-type": "application/json" });
    })
    .put("/:name", async (c) => {
      const name = known(c.req.param("name"));
      (await bodyOf(c)).integer("version", 1, Number.MAX_SAFE_INTEGER);
      await documents.set(name, await textOf(c));
      if (!FLEETING.includes(name)) await backUp(context, "documents");
      return c.json({});
    })
    .delete("/:name", async (c) => {
      await documents.set(known(c.req.param("name")), undefined);
      await backUp(context, "documents");
      return c.json({});
    });
}
