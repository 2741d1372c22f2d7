import type { DocumentName } from "../protocol.ts";
import { request } from "./api.ts";
import type { Outbox } from "./outbox.ts";

/** A stored document's fields, unchecked. */
export type Stored = Readonly<Record<string, unknown>>;

/** Stores a document, or removes it if `value` is undefined. */
export function saveDocument(
  outbox: Outbox,
  name: DocumentName,
  value: object | undefined,
  isUrgent = false,
): void {
  const letter = { method: value ? "PUT" : "DELETE", path: `documents/${name}`, data: value };
  outbox.post(name, letter, isUrgent);
}

/** The newest version of a document, which may not have reached the server yet. */
export async function loadDocument(
  outbox: Outbox,
  name: DocumentName,
): Promise<Stored | undefined> {
  const letter = outbox.waiting(name);
  return (letter ? letter.data : await request("GET", `documents/${name}`)) as Stored ?? undefined;
}
