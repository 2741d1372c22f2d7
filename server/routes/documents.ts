import type { Context } from "hono";
import { DOCUMENT_NAMES, type DocumentName } from "../../ui/protocol.ts";
import { bodyOf, found, textOf } from "../guards.ts";
import { type AppContext, backUp, type Handlers } from "./context.ts";

/** These change every few seconds, and are not worth a backup each time. */
const FLEETING: readonly DocumentName[] = ["resume", "run", "draft"];

/** /api/documents: the JSON objects that the page keeps, such as its settings. */
export function documentHandlers(context: AppContext): Handlers<"/api/documents"> {
  const { documents } = context.storage;
  const nameIn = (c: Context): DocumentName =>
    found(DOCUMENT_NAMES.find((name) => name === c.req.param("name")), "document");
  return {
    "GET /api/documents/:name": async (c) => JSON.parse(await documents.get(nameIn(c)) ?? "null"),
    "PUT /api/documents/:name": async (c) => {
      const name = nameIn(c);
      (await bodyOf(c)).integer("version", 1, Number.MAX_SAFE_INTEGER);
      await documents.set(name, await textOf(c));
      if (!FLEETING.includes(name)) await backUp(context, "documents");
      return {};
    },
    "DELETE /api/documents/:name": async (c) => {
      await documents.set(nameIn(c), undefined);
      await backUp(context, "documents");
      return {};
    },
  };
}
