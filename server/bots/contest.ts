// Who plays whom in a contest, and what the results add up to.
import type { Fixture, Outcome } from "./batch.ts";

/** One bot's results. */
export interface Standing {
  /** Its place in the list of bots. */
  readonly bot: number;
  played: number;
  won: number;
  drawn: number;
  lost: number;
  faults: number;
}

/** For every pair of bots, so many duels. Each seed is played twice, with the seats swapped. */
export function fixturesOf(
  bots: number,
  games: number,
  firstSeed: number,
  keepsReplay: boolean,
): Fixture[][] {
  const pairs = Array.from(
    { length: bots },
    (_, a) => Array.from({ length: bots - a - 1 }, (_, b) => [a, a + 1 + b]),
  ).flat();
  return pairs.map((pair, place) =>
    Array.from({ length: games }, (_, game) => ({
      index: place * games + game,
      seed: firstSeed + (game >> 1) >>> 0,
      seats: game % 2 === 0 ? pair : pair.toReversed(),
      keepsReplay,
    }))
  );
}

/** A win is worth two draws. */
export function pointsOf({ won, drawn }: Standing): number {
  return won + drawn / 2;
}

/** The bots by points, then by fewest faults, then as they were named. */
export function standingsAfter(bots: number, outcomes: readonly Outcome[]): Standing[] {
  const standings = Array.from(
    { length: bots },
    (_, bot) => ({ bot, played: 0, won: 0, drawn: 0, lost: 0, faults: 0 }),
  );
  for (const { seats, winner, conduct } of outcomes) {
    seats.forEach((bot, seat) => {
      const own = standings[bot], { faults, hasForfeited } = conduct[seat];
      own.played++;
      own[winner === seat ? "won" : winner === undefined && !hasForfeited ? "drawn" : "lost"]++;
      own.faults += faults;
    });
  }
  return standings.sort((a, b) => pointsOf(b) - pointsOf(a) || a.faults - b.faults);
}
