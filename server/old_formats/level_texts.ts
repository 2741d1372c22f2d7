import { InputError } from "../../model/base/input_error.ts";
import { parseWrittenLevel, withoutPortals } from "../../model/levels/text/stored_level.ts";
import type { StoredDocument } from "../stores/schema.ts";

/** A text of version 1, which has no puzzles, changed so that it is still none. */
export function withoutExit(text: string): string {
  return text.replace(
    /"(?:[^"\n]|"")*"|(?:#|\/\/).*|(?<![\w=-])(exit)(?=\s*[=:])/gi,
    (whole, key) => key ? `old-${whole}` : whole,
  );
}

/** A saved level's text that opens today. In format 1, and in an export of it, a `portal=` may be any text. */
export function withUsablePortals(text: string): string {
  if (!/portal=/i.test(text)) return text;
  try {
    parseWrittenLevel(text, "untitled");
    return text;
  } catch (error) {
    if (error instanceof InputError) return withoutPortals(text);
    throw error;
  }
}

/** A draft as version 2. */
export function upgradedDraft(draft: StoredDocument): StoredDocument {
  if (draft.version !== 1) return draft;
  const texts = ["text", "lastGood"].flatMap((field) => {
    const text = draft[field];
    return typeof text === "string" ? [[field, withoutExit(text)]] : [];
  });
  return { ...draft, ...Object.fromEntries(texts), version: 2 };
}
