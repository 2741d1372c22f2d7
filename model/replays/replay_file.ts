import type { Replay } from "../match.ts";
import { playReplay } from "../playback.ts";
import { MAX_REPLAY_BYTES, parseReplay } from "../replay_reader.ts";
import { decodeText, printable, tooLarge } from "../text.ts";

/** Whether a file that may be a level or a replay is meant as a replay. */
export function looksLikeReplay(bytes: Uint8Array, name: string): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, 64));
  return /\.json$/i.test(name) || /^\W*\{\W*"/.test(start);
}

/** Reads a replay file's bytes and plays them through, or throws an `InputError`. */
export function readReplayFile(bytes: Uint8Array, name: string): Replay {
  if (bytes.length > MAX_REPLAY_BYTES) throw tooLarge(name, MAX_REPLAY_BYTES);
  const replay = parseReplay(decodeText(bytes, name), name);
  playReplay(replay, printable(name));
  return replay;
}
