import type { Match } from "../../model/match.ts";
import { replayToJson } from "../../model/replay_writer.ts";
import { BotSeat } from "../play/bot_seat.ts";
import { botIndex, type Player } from "../play/seated_match.ts";
import type { BotAnswer } from "../protocol.ts";
import type { Api } from "../remote/api.ts";
import type { Notices } from "./notices.ts";

/** The bots that `snake play --bot` named. */
export class Bots {
  readonly #names: readonly string[];
  readonly #api: Api;
  readonly #notices: Notices;
  /** The server keeps a process for each seat of each tab, from game to game. */
  readonly #tab = crypto.randomUUID();

  constructor(names: readonly string[], api: Api, notices: Notices) {
    this.#names = names;
    this.#api = api;
    this.#notices = notices;
  }

  /** Each as a player, with its name. */
  get offered(): (readonly [player: Player, name: string])[] {
    return this.#names.map((name, index) => [`bot:${index}`, name]);
  }

  /** A player's name, if it is one of them. */
  nameOf(player: Player): string | undefined {
    return this.#names[botIndex(player) ?? -1];
  }

  /** The controller for a seat, if its player is one of them. */
  seat(player: Player, match: Match, seat: number, game: string): BotSeat | undefined {
    if (this.nameOf(player) === undefined) return undefined;
    const params = { bot: `${botIndex(player)}` };
    const ask = (): Promise<BotAnswer> =>
      this.#api.call("POST /api/bots/:bot", {
        params,
        body: { tab: this.#tab, game, seat, replay: replayToJson(match.replay()) },
      });
    return new BotSeat(match, seat, ask, (text) => this.#notices.show("bot", { text }));
  }
}
