import { lastChance } from "../../model/players/pilots/last_chance.ts";
import { parseReplay } from "../../model/replays/reader.ts";
import type { Contest, Result } from "./contest.ts";
import type { ContestFolder } from "./folder.ts";
import { type Loss, lossesIn, lossIn } from "./losses.ts";

/** The replay of the first game in which each bot lost in each way, to find where it went wrong. */
export class Examples {
  readonly #byLoss = new Map<string, { index: number; replay: string }>();

  /** Takes a game, in any order. */
  offer(result: Result, replay: string): void {
    const { index, seats } = result;
    seats.forEach((bot, seat) => {
      const cause = lossIn(result, seat);
      const loss = `${bot} ${cause}`;
      const isEarlier = index < (this.#byLoss.get(loss)?.index ?? Infinity);
      if (cause && isEarlier) this.#byLoss.set(loss, { index, replay });
    });
  }

  /** The replay of the first of a bot's losses of one kind, if it has been kept. */
  async replayOf(
    bot: number,
    loss: Loss,
    folder: ContestFolder | undefined,
  ): Promise<string | undefined> {
    const example = this.#byLoss.get(`${bot} ${loss.cause}`);
    if (example?.index === loss.first.index) return example.replay;
    return await folder?.replayOf(loss.first).catch(() => undefined);
  }

  /** Each bot's losses, each with the last step at which there was a way out. */
  async lossesIn(contest: Contest, folder: ContestFolder | undefined): Promise<Loss[][]> {
    const losses = lossesIn(contest.results(), contest.plan.names.length);
    for (const [bot, own] of losses.slice(0, contest.plan.entrants).entries()) {
      for (const loss of own) {
        const text = await this.replayOf(bot, loss, folder);
        if (text) loss.step = lastChance(parseReplay(text, "replay"), loss.seat) ?? loss.step;
      }
    }
    return losses;
  }
}
