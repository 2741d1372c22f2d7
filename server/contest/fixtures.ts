// Who plays whom in a contest. Each list is a group of games that share their bots' processes.
import { Random } from "../../model/base/random.ts";
import type { Fixture } from "../bots/batch.ts";

/** A game before it has its number. */
export type LineUp = Pick<Fixture, "seed" | "seats">;

const LINE_UPS_TRIED = 40;

/** Every two of so many bots. */
function pairsAmong(bots: number): number[][] {
  return Array.from(
    { length: bots },
    (_, a) => Array.from({ length: bots - a - 1 }, (_, b) => [a, a + 1 + b]),
  ).flat();
}

/** So many duels for each pair. Each seed is played from both seats. */
export function duelsOf(pairs: readonly number[][], games: number, firstSeed: number): LineUp[][] {
  return pairs.map((pair) =>
    Array.from({ length: games }, (_, game) => ({
      seed: firstSeed + (game >> 1) >>> 0,
      seats: game % 2 === 0 ? pair : pair.toReversed(),
    }))
  );
}

/**
 * Games of more than two, in rounds. A round takes one line-up and shifts it through all the bots, so
 * each sits in each seat once. There are enough rounds for any two bots to meet `games` times on
 * average, and each line-up is chosen to bring together those that have met least.
 */
export function roundsOf(
  bots: number,
  seats: number,
  games: number,
  firstSeed: number,
): LineUp[][] {
  /** For each distance round the circle of bots, the games that two so far apart have shared. */
  const met = Array<number>(bots).fill(0);
  const random = new Random(0);
  const apart = (a: number, b: number): number[] => [(a - b + bots) % bots, (b - a + bots) % bots];
  const unevenness = (lineUp: readonly number[]): number => {
    const after = [...met];
    for (const [a, b] of pairsAmong(seats)) {
      for (const gap of apart(lineUp[a], lineUp[b])) after[gap]++;
    }
    return after.reduce((sum, times) => sum + times * times, 0);
  };
  return Array.from(
    { length: roundsFor(bots, seats, games) },
    (_, round) => {
      const lineUp = Array.from({ length: LINE_UPS_TRIED }, () => {
        const rest = [...met.keys()];
        const one = Array.from(
          { length: seats },
          () => rest.splice(random.below(rest.length), 1)[0],
        );
        return { one, cost: unevenness(one) };
      }).reduce((best, other) => other.cost < best.cost ? other : best).one;
      for (const [a, b] of pairsAmong(seats)) {
        for (const gap of apart(lineUp[a], lineUp[b])) {
          met[gap]++;
        }
      }
      return met.map((_, shift) => ({
        seed: firstSeed + round >>> 0,
        seats: lineUp.map((bot) => (bot + shift) % bots),
      }));
    },
  );
}

/** The same games, numbered. */
export function numbered(groups: readonly LineUp[][], keepsReplay: boolean): Fixture[][] {
  let index = 0;
  return groups.map((group) => group.map((lineUp) => ({ ...lineUp, index: index++, keepsReplay })));
}

/** The rounds that it takes for any two bots to meet so many times on average. */
export function roundsFor(bots: number, seats: number, games: number): number {
  return Math.ceil(games * (bots - 1) / (seats * (seats - 1)));
}

/** Every two of so many bots, in rounds in which each plays once. All but one go round a circle. */
export function pairsInRounds(bots: number): number[][] {
  const circle = bots % 2 === 0 ? bots - 1 : bots;
  const roundOf = ([a, b]: number[]): number => (b === circle ? 2 * a : a + b) % circle;
  return pairsAmong(bots).sort((one, other) => roundOf(one) - roundOf(other));
}
