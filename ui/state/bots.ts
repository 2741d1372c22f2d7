import type { Match } from "../../model/match.ts";
import { BotSeat } from "../play/bot_seat.ts";
import { Experts } from "../play/experts.ts";
import { botIndex, type Player } from "../play/seated_match.ts";
import { TabSocket } from "../remote/tab_socket.ts";
import type { Notices } from "./notices.ts";

/** The bots that `snake play --bot` named. */
export class Bots {
  readonly #names: readonly string[];
  readonly #socket: TabSocket;
  readonly #notices: Notices;
  readonly #experts = new Experts();

  constructor(names: readonly string[], socket: TabSocket, notices: Notices) {
    this.#names = names;
    this.#socket = socket;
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

  /** The controller for a seat, if its player is one of them, or the expert. */
  seat(player: Player, match: Match, seat: number, game: string): BotSeat | undefined {
    const onFault = (text: string): void => this.#notices.show("bot", { text }),
      bot = botIndex(player)!;
    if (player === "expert") return this.#experts.seat(match, seat, onFault);
    if (this.nameOf(player) === undefined) return undefined;
    return new BotSeat(
      match,
      seat,
      (news, isLast) => this.#socket.ask({ ...news, bot, game, seat, isLast }),
      onFault,
    );
  }
}
