import type { Context } from "hono";
import { Fields } from "../../../model/base/json.ts";
import { exportData, importData } from "../../api/exports.ts";
import { DOCUMENT_NAMES, type StoredDocument } from "../../api/protocol.ts";
import type { Document } from "../../stores/documents.ts";
import type { Stores } from "../../stores/kinds.ts";
import { bodyOf, documentIn, found, jsonOf, timeIn } from "../guards.ts";
import type { Handlers } from "./context.ts";

/** The documents that are known by name, changes to single settings, and all the data at once. */
export function documentHandlers(
  stores: Stores,
): Handlers<"/api/documents" | "/api/settings" | "/api/data"> {
  const { documents, settings } = stores;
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
    "GET /api/data": () => exportData(stores),
    "POST /api/data": async (c) => ({
      message: await importData(await jsonOf(c), "The file", stores),
    }),
    "PATCH /api/settings": async (c) => {
      const body = await bodyOf(c);
      const changes = body.raw("changes");
      new Fields(changes, "changes");
      await settings.change(changes as StoredDocument, timeIn(body));
      return {};
    },
  };
}
