import type { Setup } from "./modes/mode.ts";
import { MODES } from "./modes/modes.ts";

/** A short, stable fingerprint of some text. */
export async function fingerprint(text: string): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(hash, 0, 12), (byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}

/** The id and title of the high-score table that a match competes in, if it is ranked. */
export async function tableOf(setup: Setup): Promise<{ id: string; title: string } | undefined> {
  const table = MODES[setup.mode].table(setup);
  return table && { id: await fingerprint(`${setup.mode}:${table.identity}`), title: table.title };
}
