import type { DocumentName, StoredDocument } from "../protocol.ts";
import { type Api, requestTo } from "./api.ts";
import type { Outbox } from "./outbox.ts";

/** The JSON objects that the page keeps on the server. */
export class Documents {
  readonly #api: Api;
  readonly #outbox: Outbox;

  constructor(api: Api, outbox: Outbox) {
    this.#api = api;
    this.#outbox = outbox;
  }

  /** The newest version of a document, which may not have reached the server yet. */
  async load(name: DocumentName): Promise<StoredDocument | null> {
    const unsent = this.#outbox.waiting(name);
    if (unsent) return unsent.data ? { ...unsent.data } : null;
    return await this.#api.call("GET /api/documents/:name", { params: { name } });
  }

  /** Stores a document. */
  save(name: DocumentName, body: object, isUrgent = false): void {
    const write = requestTo("PUT /api/documents/:name", { params: { name }, body });
    this.#outbox.post(name, write, isUrgent);
  }

  /** Removes a document. */
  remove(name: DocumentName): void {
    this.#outbox.post(name, requestTo("DELETE /api/documents/:name", { params: { name } }));
  }
}
