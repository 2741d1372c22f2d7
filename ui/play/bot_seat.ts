import type { Direction } from "../../model/base/geometry.ts";
import { type Controller, WAIT } from "../../model/matches/controller.ts";
import type { Match } from "../../model/matches/match.ts";
import { type MatchNews, MatchReporter } from "../../model/replays/news.ts";
import type { GameView } from "../../model/rules/game_manager.ts";
import type { BotAnswer } from "../../server/api/protocol.ts";

/** Asks for a move, given the news of the match. With `isLast` it only says that the game is over for this seat. */
export type Ask = (news: MatchNews, isLast: boolean) => Promise<BotAnswer>;

/** A player that thinks elsewhere, on the server or in a worker. It is asked as soon as a step has been made. */
export class BotSeat implements Controller {
  readonly #match: Match;
  readonly #seat: number;
  readonly #ask: Ask;
  readonly #onFault: (sentence: string) => void;
  readonly #reporter: MatchReporter;
  #asked: { readonly step: number; answer?: BotAnswer } | undefined;
  #isPlaying = false;
  /** The game that it has lost by dying. */
  #lost: GameView | undefined;

  constructor(match: Match, seat: number, ask: Ask, onFault: (sentence: string) => void) {
    this.#match = match;
    this.#seat = seat;
    this.#ask = ask;
    this.#onFault = onFault;
    this.#reporter = new MatchReporter(match);
  }

  /** Whether it will make no more moves in this game. */
  get hasGivenUp(): boolean {
    return this.#lost === this.#match.game;
  }

  /** Asks for the coming step's move, unless that has been done. */
  prepare(): void {
    const { game, steps, roundOver } = this.#match;
    if (
      roundOver || this.hasGivenUp || game.snakes[this.#seat].death || this.#asked?.step === steps
    ) return;
    const asked: { step: number; answer?: BotAnswer } = this.#asked = { step: steps };
    this.#isPlaying = true;
    this.#ask(this.#reporter.news(), false).then((answer) => {
      asked.answer = answer;
      if (answer.isDead) this.#lost = game;
      if (answer.fault) this.#onFault(answer.fault);
    });
  }

  /** Lets its player go, because the game has ended or been left. It is started again if it is asked again. */
  release(): void {
    if (this.#isPlaying) this.#ask(this.#reporter.news(), true);
    if (!this.#asked?.answer) this.#asked = undefined;
    this.#isPlaying = false;
    this.#reporter.forget();
  }

  /** Among rivals a dead bot forfeits; or under rules that have no forfeits, goes straight on. */
  move(): Direction | undefined | typeof WAIT {
    const match = this.#match;
    this.prepare();
    if (!this.hasGivenUp) return this.#asked!.answer ? this.#asked!.answer.move : WAIT;
    if (match.setup.seats === 1) return WAIT;
    if (match.rulesVersion >= 4) {
      match.forfeit(this.#seat, this.#asked!.answer!.reason ?? "could not be reached");
    }
  }
}
