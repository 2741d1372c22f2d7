import type { Setup } from "./modes/mode.ts";
import { modeOf, rulesVersionOf } from "./modes/modes.ts";

/** A short, stable fingerprint of some text. */
export async function fingerprint(text: string): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(hash, 0, 12), (byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}

/** The id and title of the high-score table that a match competes in, if it is ranked. */
export async function tableOf(setup: Setup): Promise<{ id: string; title: string } | undefined> {
  const table = modeOf(setup).table(setup), version = rulesVersionOf(setup);
  const kind = version === 1 ? setup.mode : `${setup.mode} ${version}`;
  return table && { id: await fingerprint(`${kind}:${table.identity}`), title: table.title };
}
