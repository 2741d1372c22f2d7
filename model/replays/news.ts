// Keeps a copy of a match up with it, in a worker or on a server, at the cost of one step's moves.
import { isDirection } from "../base/geometry.ts";
import type { Fields } from "../base/json.ts";
import type { Match } from "../matches/match.ts";
import { playReplay, workLimitOf } from "./playback.ts";
import { lazyReplayFromJson } from "./reader.ts";
import { replayToJson } from "./writer.ts";

/** Plain data that brings a copy up to date: a whole replay, or the moves since the last news. */
export type MatchNews = { readonly replay: unknown } | { readonly moves: string };

/** Tells one listener about one match. */
export class MatchReporter {
  readonly #match: Match;
  #told: { steps: number; forfeits: number } | undefined;

  /** Starts with a listener that knows nothing. */
  constructor(match: Match) {
    this.#match = match;
  }

  /** What has happened since the last call. `moves` has a letter or a dot for each seat. */
  news(): MatchNews {
    const match = this.#match;
    const told = this.#told;
    const { steps, forfeits: { length: forfeits } } = match;
    this.#told = { steps, forfeits };
    if (told?.steps !== steps - 1 || told.forfeits !== forfeits) {
      return { replay: replayToJson(match.replay()) };
    }
    return { moves: match.game.snakes.map((_, seat) => match.latestTurnOf(seat) ?? ".").join("") };
  }

  /** Makes the next news whole, for a listener that may have lost its copy. */
  forget(): void {
    this.#told = undefined;
  }
}

/** A copy after some news, which may be untrusted. */
export function withNews(known: Match | undefined, news: Fields): Match {
  if (news.raw("moves") === undefined) {
    const replay = lazyReplayFromJson(news.raw("replay"), "replay");
    return playReplay(replay, "replay", workLimitOf(replay.setup));
  }
  if (!known) throw news.refusal("these moves are of a game that is not known.");
  known.nextRound();
  known.step([...news.text("moves")].map((move) => isDirection(move) ? move : undefined));
  return known;
}
