import { parseJson, startsAsJson } from "../base/json_text.ts";
import { printable } from "../base/text.ts";
import type { Match, Replay } from "../matches/match.ts";
import { playReplay } from "./playback.ts";
import { lazyReplayFromJson, withTurnsRead } from "./reader.ts";

/** Whether a file that may be a level or a replay is meant as a replay. */
export function looksLikeReplay(text: string, name: string): boolean {
  return /\.json$/i.test(name) || startsAsJson(text);
}

/** Reads a replay file's text and plays it through, or throws an `InputError`. */
export function readReplayFile(text: string, name: string): { replay: Replay; match: Match } {
  // Its turns take far more memory as objects, so they stay text until it has passed.
  const lazy = lazyReplayFromJson(parseJson(text, name), name);
  const match = playReplay(lazy, printable(name));
  return { replay: withTurnsRead(lazy), match };
}
