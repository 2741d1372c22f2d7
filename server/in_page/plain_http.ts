import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

/** Supplies the two functions of `crypto` that the game uses, and that a page on plain http is denied. */
export function supplyCrypto(): void {
  if (crypto.subtle) return;
  const digest = (_: string, bytes: Uint8Array): Promise<ArrayBufferLike> =>
    Promise.resolve(sha256(bytes).buffer);
  Object.assign(crypto, { subtle: { digest }, randomUUID: () => bytesToHex(randomBytes(16)) });
}
