import type { LazyReplay, Match } from "../../model/matches/match.ts";
import { checkPlayback, Playback } from "../../model/replays/playback.ts";

/** A long replay lets other requests through this often. */
const SLICE_MS = 10;

/** Plays a replay as `playReplay` does, and lets the server answer meanwhile. */
export async function checkedMatch(
  replay: LazyReplay,
  source: string,
  limit?: number,
): Promise<Match> {
  const playback = new Playback(replay);
  await inSlices(checkPlayback(playback, replay, source, limit), () => {});
  return playback.match;
}

/** Goes through some items, with a rest now and then. */
export async function inSlices<T>(items: Iterable<T>, use: (item: T) => void): Promise<void> {
  let restAt = Date.now() + SLICE_MS;
  for (const item of items) {
    use(item);
    if (Date.now() < restAt) continue;
    await new Promise((resolve) => setTimeout(resolve));
    restAt = Date.now() + SLICE_MS;
  }
}
