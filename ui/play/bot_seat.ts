import { type Controller, WAIT } from "../../model/control/controller.ts";
import type { GameView } from "../../model/game_manager.ts";
import type { Direction } from "../../model/geometry.ts";
import { messageOf } from "../../model/input_error.ts";
import type { Match } from "../../model/match.ts";
import type { BotAnswer } from "../protocol.ts";

/** A bot that the server runs, as a controller. It is asked as soon as a step has been made. */
export class BotSeat implements Controller {
  readonly #match: Match;
  readonly #seat: number;
  readonly #ask: () => Promise<BotAnswer>;
  readonly #onFault: (sentence: string) => void;
  #asked: { readonly step: number; answer?: BotAnswer } | undefined;
  /** The game that it has lost by dying. */
  #lost: GameView | undefined;

  constructor(
    match: Match,
    seat: number,
    ask: () => Promise<BotAnswer>,
    onFault: (sentence: string) => void,
  ) {
    this.#match = match;
    this.#seat = seat;
    this.#ask = ask;
    this.#onFault = onFault;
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
    this.#ask().catch((error): BotAnswer => ({ fault: messageOf(error), isDead: true })).then(
      (answer) => {
        asked.answer = answer;
        if (answer.isDead) this.#lost = game;
        if (answer.fault) this.#onFault(answer.fault);
      },
    );
  }

  /** Among rivals, a dead bot's snake goes straight on until it crashes or starves. */
  move(): Direction | undefined | typeof WAIT {
    if (this.hasGivenUp) return this.#match.setup.seats > 1 ? undefined : WAIT;
    this.prepare();
    return this.#asked!.answer ? this.#asked!.answer.move : WAIT;
  }
}
