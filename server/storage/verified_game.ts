import type { Score } from "../../model/high_scores.ts";
import { InputError } from "../../model/input_error.ts";
import type { Replay } from "../../model/match.ts";
import { playReplay } from "../../model/playback.ts";
import { formatReplay } from "../../model/replay_writer.ts";
import { fingerprint, tableOf } from "../../model/table_id.ts";

/** A game that has been played again, so that its result is known to be true. */
export interface VerifiedGame {
  readonly table: { readonly id: string; readonly title: string };
  readonly result: Omit<Score, "name" | "date">;
  /** The text of its replay. */
  readonly replay: string;
}

/** Plays a replay and works out its score, or throws an `InputError` if it can't be ranked. */
export async function verifyGame(replay: Replay, source: string): Promise<VerifiedGame> {
  if (replay.assisted) throw new InputError(`${source}: the autopilot's games are not ranked.`);
  const table = await tableOf(replay.setup);
  if (!table) throw new InputError(`${source}: this kind of game is not ranked.`);
  const match = playReplay(replay, source), { speed, seed } = replay.setup;
  if (match.status === "playing") throw new InputError(`${source}: the game is not finished.`);
  // The match's own record has no idle turns, so padding a replay can't make it another game.
  const played = match.replay();
  const id = await fingerprint(JSON.stringify([table.id, speed, seed, played.turns]));
  const result = { id, score: match.score, apples: match.apples, speed };
  return { table, result, replay: formatReplay(played) };
}
