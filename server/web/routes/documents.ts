import type { Context } from "hono";
import { Fields } from "../../../model/json.ts";
import { DOCUMENT_NAMES, type StoredDocument } from "../../../ui/protocol.ts";
import type { Document } from "../../storage/stores/documents.ts";
import type { Stores } from "../../storage/stores/stores.ts";
import { bodyOf, documentIn, found, jsonOf, timeIn } from "../guards.ts";
import type { Handlers } from "./context.ts";

/** The documents that are known by name, and changes to single settings. */
export function documentHandlers(
  { documents, settings }: Stores,
): Handlers<"/api/documents" | "/api/settings"> {
  const named = (c: Context): Document =>
    documents[found(DOCUMENT_NAMES.find((name) => name === c.req.param("name")), "document")];
  return {
    "GET /api/documents/:name": async (c) => await named(c).get() ?? null,
    "PUT /api/documents/:name": async (c) => {
      await named(c).put(documentIn(await jsonOf(c)));
      return {};
    },
    "DELETE /api/documents/:name": async (c) => {
      await named(c).remove();
      return {};
    },
    "PATCH /api/settings": async (c) => {
      const body = await bodyOf(c), changes = body.raw("changes");
      new Fields(changes, "changes");
      await settings.change(changes as StoredDocument, timeIn(body));
      return {};
    },
  };
}
