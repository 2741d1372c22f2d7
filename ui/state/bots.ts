import { InputError } from "../../model/base/input_error.ts";
import { cleanName } from "../../model/base/text.ts";
import type { Match } from "../../model/matches/match.ts";
import { isNumbered } from "../modes/versus.ts";
import { BotSeat } from "../play/bot_seat.ts";
import { Experts } from "../play/experts.ts";
import { botIndex, type Player } from "../play/seated_match.ts";
import type { Pushes } from "../remote/tab_socket.ts";
import type { Notices } from "./notices.ts";

/** The bots that `snake play --bot` named. */
export class Bots {
  readonly #names: readonly string[];
  readonly #socket: Pushes;
  readonly #notices: Notices;
  readonly #experts = new Experts();

  constructor(names: readonly string[], socket: Pushes, notices: Notices) {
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

  /**
   * Who plays a stored seat now. A bot goes by its name, since another command line may number it
   * otherwise. Throws if it is not on offer.
   */
  again(player: Player, seatName: string): Player {
    if (botIndex(player) === undefined) return player;
    const exact = this.offered.filter(([, name]) => cleanName(name) === seatName);
    const numbered = this.offered.filter(([, name]) => isNumbered(seatName, cleanName(name)));
    const matches = (exact.length > 0 ? exact : numbered).map(([one]) => one);
    if (matches.includes(player)) return player;
    if (matches.length > 0) return matches[0];
    throw new InputError(
      `Your unfinished match needs the bot "${seatName}". It waits in the menu until Snake is started with that --bot.`,
    );
  }

  /** The controller for a seat, if its player is one of them, or the expert. */
  seat(player: Player, match: Match, seat: number, game: string): BotSeat | undefined {
    const onFault = (text: string): void => this.#notices.show("bot", { text });
    const bot = botIndex(player)!;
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
