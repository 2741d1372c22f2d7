// Which batch to play next, and how, so that no outcome depends on what else the computer is doing.
import { type Batch, botsOf, type Doubt, isSlow, type Outcome } from "./batch.ts";
import type { Fault } from "./bot.ts";
import type { BotSpec } from "./bot_spec.ts";

/**
 * The batches that are left. They are played side by side, but a bot is not believed to be late there:
 * its batch is played again from its start, alone. Only a bot that is slow then too is believed after that.
 */
export class Agenda {
  readonly #waiting: Batch[];
  /** The batches to play alone, each with the bot that it is in doubt about. */
  readonly #doubted: { batch: Batch; bot: number }[] = [];
  readonly #known = new Set<number>();
  readonly #slow = new Set<number>();
  /** Until a bot that is in doubt has played alone, its other batches wait. */
  readonly #playedAlone = new Set<number>();
  /** The bots that were silent from their start, even alone. One that has never answered is given up on. */
  readonly #silent = new Map<number, Fault>();
  readonly #answered = new Set<number>();

  constructor(batches: readonly Batch[]) {
    this.#waiting = batches.filter((batch) => !this.#isDone(batch));
  }

  /** The next batch to play beside others, among those that pass a test. */
  takeShared(isFree: (batch: Batch) => boolean): Batch | undefined {
    const suspects = new Set(
      this.#doubted.map(({ bot }) => bot).filter((bot) => !this.#playedAlone.has(bot)),
    );
    const next = this.#waiting.findIndex((batch) =>
      isFree(batch) && !botsOf(batch).some((bot) => suspects.has(bot))
    );
    return next < 0 ? undefined : this.#asOfNow(this.#waiting.splice(next, 1)[0], false);
  }

  /** The next batch to play alone. It is for when no other is being played, or can be. */
  takeAlone(): Batch | undefined {
    const next = this.#doubted.shift();
    if (next) this.#playedAlone.add(next.bot);
    return next && this.#asOfNow(next.batch, true);
  }

  /** Takes note of a game's outcome. */
  noteOutcome({ index, seats, conduct }: Outcome, { isAlone }: Batch): void {
    this.#known.add(index);
    seats.forEach((bot, seat) => {
      const fault = conduct[seat].complaints.find(({ kind }) => kind === "silent");
      if (!fault) this.#answered.add(bot);
      else if (isAlone) this.#silent.set(bot, fault);
      if (isAlone && isSlow(conduct[seat])) this.#slow.add(bot);
    });
    const settled = this.#doubted.filter(({ bot }) => this.#slow.has(bot));
    for (const one of settled) this.#doubted.splice(this.#doubted.indexOf(one), 1);
    this.#waiting.unshift(...settled.map(({ batch }) => batch));
  }

  /** Takes back a batch that has ended, in case any of its games are left. */
  noteEnd(batch: Batch, doubt?: Doubt): void {
    if (doubt) this.#doubted.push({ batch, bot: doubt.bot });
    else if (!this.#isDone(batch)) this.#waiting.unshift(batch);
  }

  #isDone({ fixtures }: Batch): boolean {
    return fixtures.every(({ index, isKnown }) => isKnown || this.#known.has(index));
  }

  #asOfNow(batch: Batch, isAlone: boolean): Batch {
    const fixtures = batch.fixtures.map((one) =>
      this.#known.has(one.index) ? { ...one, isKnown: true } : one
    );
    const bots = batch.bots.map((spec, bot): BotSpec => {
      const fault = !this.#answered.has(bot) && this.#silent.get(bot);
      return fault ? { name: spec.name, problem: fault.text, fault } : spec;
    });
    return { ...batch, bots, fixtures, isAlone, slowBots: [...this.#slow] };
  }
}
