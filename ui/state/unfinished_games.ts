import { Fields } from "../../model/json.ts";
import type { Match } from "../../model/match.ts";
import { STRENGTHS } from "../../model/pilots/rival.ts";
import { playReplay } from "../../model/playback.ts";
import { replayFromJson } from "../../model/replay_reader.ts";
import { replayToJson } from "../../model/replay_writer.ts";
import type { Documents } from "../remote/documents.ts";
import type { Game, Player } from "./game.ts";

const SOURCE = "The unfinished game";

/** A match played up to where it was left, and who was playing it. */
export interface UnfinishedGame {
  readonly match: Match;
  readonly players: readonly Player[];
}

/** The stored games: the last one played, and the campaign run, which others do not overwrite. */
export class UnfinishedGames {
  readonly #documents: Documents;

  constructor(documents: Documents) {
    this.#documents = documents;
  }

  async load(name: "resume" | "run"): Promise<UnfinishedGame | null> {
    const stored = await this.#documents.load(name);
    if (!stored) return null;
    new Fields(stored, SOURCE).expectVersion("version", 1);
    const match = playReplay(replayFromJson(stored.replay, SOURCE), SOURCE);
    const seats: unknown[] = Array.isArray(stored.options) ? stored.options : [];
    const players = match.game.snakes.map((_, seat): Player =>
      STRENGTHS.find((strength) => strength === seats[seat]) ?? "person"
    );
    return { match, players };
  }

  save(game: Game, isUrgent: boolean): void {
    const stored = { version: 1, options: game.players, replay: replayToJson(game.match.replay()) };
    for (const name of placesOf(game)) this.#documents.save(name, stored, isUrgent);
  }

  remove(game: Game): void {
    for (const name of placesOf(game)) this.#documents.remove(name);
  }
}

function placesOf({ mode }: Game): readonly ("resume" | "run")[] {
  return mode.name === "campaign" ? ["resume", "run"] : ["resume"];
}
