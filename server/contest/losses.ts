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

/** A game as one of its seats lost it. */
export interface LostGame {
  readonly result: Result;
  readonly seat: number;
  readonly cause: keyof typeof LOSSES;
  /** The step to look at: until the game has been examined, the last at which the bot was asked. */
  readonly step: number;
}

/** A bot's losses of one kind. */
export interface Loss {
  first: LostGame;
  readonly later: LostGame[];
}

/** Each bot's losses, the commonest kind first. */
export function lossesIn(results: readonly Result[], bots: number): Loss[][] {
  const losses = Array.from({ length: bots }, (): Loss[] => []);
  for (const lost of results.flatMap(lostGamesIn)) {
    const own = losses[lost.result.seats[lost.seat]];
    const known = own.find(({ first }) => first.cause === lost.cause);
    if (known) known.later.push(lost);
    else own.push({ first: lost, later: [] });
  }
  return losses.map((own) => own.sort((a, b) => b.later.length - a.later.length));
}

/** The number of games that were lost in one way. */
export function timesLost(loss: Loss | undefined): number {
  return loss ? 1 + loss.later.length : 0;
}

/** How a game was lost with a death, or with none. No game with a loser has an exit to leave by. */
export function lossBy(death: Death | undefined): keyof typeof LOSSES {
  return !death || death.cause === "left" ? "outscored" : death.cause;
}

/** A game, once for each seat that lost it. */
export function lostGamesIn(result: Result): LostGame[] {
  const { placings, conduct, deaths, steps } = result;
  return [...placings.keys()].filter((seat) => placings[seat] > 1 || conduct[seat].hasForfeited)
    .map((seat) => ({
      result,
      seat,
      cause: lossBy(deaths[seat]),
      step: (deaths[seat]?.tick ?? steps) - 1,
    }));
}
