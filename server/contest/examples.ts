import { lastChance } from "../../model/players/pilots/last_chance.ts";
import { parseReplay } from "../../model/replays/reader.ts";
import type { Contest, Result } from "./contest.ts";
import type { ContestFolder } from "./folder.ts";
import { type Loss, lossesIn } from "./losses.ts";

/** The replay of the first game in which each bot lost in each way, to find where it went wrong. */
export class Examples {
  readonly #byLoss = new Map<string, { index: number; replay: string }>();

  /** Takes a game, in any order. */
  offer({ index, seats, deaths, placings }: Result, replay: string): void {
    seats.forEach((bot, seat) => {
      const loss = `${bot} ${deaths[seat]?.cause}`;
      const isEarlier = index < (this.#byLoss.get(loss)?.index ?? Infinity);
      if (isEarlier && placings[seat] > 1) this.#byLoss.set(loss, { index, replay });
    });
  }

  /** Each bot's losses, each with the last step at which there was a way out. */
  async lossesIn(contest: Contest, folder: ContestFolder | undefined): Promise<Loss[][]> {
    const losses = lossesIn(contest.results(), contest.plan.names.length);
    for (const [bot, own] of losses.slice(0, contest.plan.entrants).entries()) {
      for (const loss of own) {
        const example = this.#byLoss.get(`${bot} ${loss.cause}`);
        const text = example?.index === loss.first.index
          ? example.replay
          : await folder?.replayOf(loss.first).catch(() => undefined);
        if (text) loss.step = lastChance(parseReplay(text, "replay"), loss.seat) ?? loss.step;
      }
    }
    return losses;
  }
}
