// What the results of a contest add up to.
import type { Outcome } from "../bots/batch.ts";

/** Games won, drawn and lost. */
export interface Tally {
  won: number;
  drawn: number;
  lost: number;
}

/** One bot's results. A game is won by coming first alone, and drawn by sharing first place. */
export interface Standing extends Tally {
  /** Its place in the list of bots. */
  readonly bot: number;
  played: number;
  faults: number;
  /** For each game, the share of its rivals that it outlasted. One that it tied with counts half. */
  points: number;
  /** By each other bot's place in the list: how the two fared in the games that they shared. */
  readonly against: readonly Tally[];
}

const WORTH = { won: 1, drawn: 0.5, lost: 0 } as const;

/** How one seat fared against another. Two that forfeit together both lose. */
function resultOf({ placings, conduct }: Outcome, seat: number, other: number): keyof Tally {
  if (placings[seat] !== placings[other]) return placings[seat] < placings[other] ? "won" : "lost";
  return conduct[seat].hasForfeited ? "lost" : "drawn";
}

/** The bots by points, then by fewest faults, then as they were named. */
export function standingsAfter(bots: number, outcomes: readonly Outcome[]): Standing[] {
  const none = (): Tally => ({ won: 0, drawn: 0, lost: 0 });
  const standings = Array.from({ length: bots }, (_, bot): Standing => {
    return {
      bot,
      played: 0,
      ...none(),
      faults: 0,
      points: 0,
      against: Array.from({ length: bots }, none),
    };
  });
  for (const outcome of outcomes) {
    outcome.seats.forEach((bot, seat) => {
      const own = standings[bot],
        results = outcome.seats.flatMap((rival, other) => {
          if (other === seat) return [];
          own.against[rival][resultOf(outcome, seat, other)]++;
          return resultOf(outcome, seat, other);
        });
      own.played++;
      own[results.includes("lost") ? "lost" : results.includes("drawn") ? "drawn" : "won"]++;
      own.faults += outcome.conduct[seat].faults;
      own.points += results.reduce((sum, result) => sum + WORTH[result], 0) / results.length;
    });
  }
  // Thirds and sevenths must add up alike in any order.
  for (const own of standings) own.points = Number(own.points.toFixed(6));
  return standings.sort((a, b) => b.points - a.points || a.faults - b.faults);
}
