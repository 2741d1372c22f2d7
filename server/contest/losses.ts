// Why each bot lost the games that it lost.
import type { Cause, Death } from "../../model/game/snake.ts";
import type { Result } from "./contest.ts";

/** Each way to lose, in words that follow "it". Where nothing kills, one is lost alive. */
export const LOSSES: Readonly<Record<Exclude<Cause, "left"> | "outscored", string>> = {
  edge: "hit the edge",
  wall: "hit a wall",
  self: "hit itself",
  snake: "hit another snake",
  piece: "hit a twist's piece",
  hunger: "starved",
  forfeit: "forfeited",
  outscored: "was outscored",
};

/** A bot's losses of one kind. */
export interface Loss {
  readonly cause: keyof typeof LOSSES;
  times: number;
  /** The first of them, its seat there, and the step to look at: at first, the last at which it was asked. */
  readonly first: Result;
  readonly seat: number;
  step: number;
}

/** Each bot's losses, the commonest kind first. */
export function lossesIn(results: readonly Result[], bots: number): Loss[][] {
  const losses = Array.from({ length: bots }, (): Loss[] => []);
  for (const first of results) {
    first.seats.forEach((bot, seat) => {
      const cause = lossIn(first, seat);
      if (!cause) return;
      const step = (first.deaths[seat]?.tick ?? first.steps) - 1;
      const known = losses[bot].find((loss) => loss.cause === cause);
      if (known) known.times++;
      else losses[bot].push({ cause, times: 1, first, seat, step });
    });
  }
  return losses.map((own) => own.sort((a, b) => b.times - a.times));
}

/** How a game was lost with a death, or with none. No game with a loser has an exit to leave by. */
export function lossBy(death: Death | undefined): keyof typeof LOSSES {
  return !death || death.cause === "left" ? "outscored" : death.cause;
}

/** How a seat lost a game, if it did. */
export function lossIn(
  { placings, conduct, deaths }: Result,
  seat: number,
): Loss["cause"] | undefined {
  return placings[seat] > 1 || conduct[seat].hasForfeited ? lossBy(deaths[seat]) : undefined;
}
