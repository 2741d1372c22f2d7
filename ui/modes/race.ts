import type { Match, Replay } from "../../model/matches/match.ts";
import type { Split } from "../../model/replays/ghost.ts";
import { playReplay } from "../../model/replays/playback.ts";
import { scoreOf } from "../../model/scores/sprint_times.ts";

/** How a race stands, as in "1.2 s ahead". */
export function describeLead({ leadMs }: Split): string {
  if (leadMs === undefined) return "Past the ghost";
  if (leadMs === 0) return "Neck and neck";
  return `${(Math.abs(leadMs) / 1000).toFixed(1)} s ${leadMs > 0 ? "ahead" : "behind"}`;
}

/** Whether a game has done better than a recorded one: in time if either has one, and else in points. */
export function hasBeaten(match: Match, ghost: Replay): boolean {
  if (match.steps === 0) return false;
  const [own, other] = [match, playReplay(ghost)].map(scoreOf);
  if (own.time || other.time) return (own.time ?? Infinity) < (other.time ?? Infinity);
  return own.score > other.score;
}
