import { InputError } from "../../../model/base/input_error.ts";
import type { LazyReplay, Match } from "../../../model/matches/match.ts";
import { lazyReplayFromJson } from "../../../model/replays/reader.ts";
import { formatReplay } from "../../../model/replays/writer.ts";
import { scoreOf, shorterRuns } from "../../../model/scores/sprint_times.ts";
import { type TableName, tableOf } from "../../../model/scores/table_id.ts";
import { checkedMatch, inSlices } from "../checked_match.ts";
import type { FullScore } from "./score_store.ts";

/** A score whose game has been played again, so that it is known to be true. */
export type VerifiedGame = Omit<FullScore, "name" | "date"> & { readonly table: TableName };

/** Plays a replay and works out its score, or throws an `InputError` if it can't be ranked. */
export async function verifyGame(
  json: unknown,
  source: string,
  mark?: string,
): Promise<VerifiedGame> {
  return (await play(lazyReplayFromJson(json, source), source, mark))[0];
}

/** The same, followed by its score for each smaller target that a Sprint has passed. */
export async function verifyRun(
  json: unknown,
  source: string,
  mark?: string,
): Promise<VerifiedGame[]> {
  const [game, match] = await play(lazyReplayFromJson(json, source), source, mark);
  const games = [game];
  for (const run of shorterRuns(match)) games.push((await play(run, source, mark))[0]);
  return games;
}

async function play(
  replay: LazyReplay,
  source: string,
  mark?: string,
): Promise<[VerifiedGame, Match]> {
  const { setup } = replay;
  if (replay.assisted) {
    throw new InputError(
      `${source}: the autopilot's games are not ranked, nor are those taken over.`,
    );
  }
  const table = await tableOf(setup);
  if (!table) throw new InputError(`${source}: this kind of game is not ranked.`);
  const match = await checkedMatch(replay, source);
  if (match.status === "playing" && !replay.givenUp) {
    throw new InputError(`${source}: the game is not finished.`);
  }
  // The match's own record has no idle turns, so padding a replay can't make it another game.
  const played = { ...replay, turns: [match.turnsOf(0)] };
  const id = await idOf(table.id, match, mark);
  return [{ table, id, ...scoreOf(match), mark, replay: formatReplay(played) }, match];
}

/** A hash of the JSON of `[table, speed, seed, turns]`, as in release 1, and of the mark if any. */
async function idOf(tableId: string, match: Match, mark = ""): Promise<string> {
  // Loading this takes longer than a short command does.
  const hash = (await import("node:crypto")).createHash("sha256");
  const { speed, seed } = match.setup;
  function* pieces(): Generator<string> {
    let piece = `["${tableId}","${speed}",${seed},[[`;
    let comma = "";
    for (const { step, direction } of match.turnsOf(0)) {
      piece += `${comma}{"step":${step},"direction":"${direction}"}`;
      comma = ",";
      if (piece.length < 1 << 16) continue;
      yield piece;
      piece = "";
    }
    yield `${piece}]]]${mark}`;
  }
  await inSlices(pieces(), (piece) => hash.update(piece));
  return hash.digest("hex").slice(0, 24);
}
