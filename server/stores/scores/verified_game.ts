import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { InputError } from "../../../model/base/input_error.ts";
import type { LazyReplay, Match } from "../../../model/matches/match.ts";
import { lazyReplayFromJson } from "../../../model/replays/reader.ts";
import { formatReplay } from "../../../model/replays/writer.ts";
import { scoreOf, shorterRuns } from "../../../model/scores/sprint_times.ts";
import { type TableName, tableOf } from "../../../model/scores/table_id.ts";
import { checkedMatch, inSlices } from "../checked_match.ts";
import type { FullScore } from "./score_store.ts";

/** A score whose game has been played again, so that it is known to be true. */
type VerifiedGame = Omit<FullScore, "name" | "date"> & { readonly table: TableName };

/** Plays a replay and works out its score, or throws an `InputError` if it can't be ranked. */
export async function verifyGame(
  json: unknown,
  source: string,
  playingId?: string,
): Promise<VerifiedGame> {
  return (await play(lazyReplayFromJson(json, source), source, playingId))[0];
}

/** The same, followed by its score for each smaller target that a Sprint has passed. */
export async function verifyRun(
  json: unknown,
  source: string,
  playingId?: string,
): Promise<VerifiedGame[]> {
  const [game, match] = await play(lazyReplayFromJson(json, source), source, playingId);
  const games = [game];
  for (const run of shorterRuns(match)) games.push((await play(run, source, playingId))[0]);
  return games;
}

async function play(
  replay: LazyReplay,
  source: string,
  playingId?: string,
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
  const id = await idOf(table.id, match, playingId);
  return [{ table, id, ...scoreOf(match), mark: playingId, replay: formatReplay(played) }, match];
}

/** A hash of the JSON of `[table, speed, seed, turns]`, and of the playing's id if it has one. */
async function idOf(tableId: string, match: Match, playingId = ""): Promise<string> {
  const hash = sha256.create();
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
    yield `${piece}]]]${playingId}`;
  }
  await inSlices(pieces(), (piece) => hash.update(utf8ToBytes(piece)));
  return bytesToHex(hash.digest()).slice(0, 24);
}
