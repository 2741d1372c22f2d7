// What the results of a contest add up to.
import type { Tally } from "../api/protocol.ts";
import type { Outcome } from "../bots/batch.ts";

/** One bot's results. A game is won by coming first alone, and drawn by sharing first place. */
interface Totals extends Tally {
  /** Its place in the list of bots. */
  readonly bot: number;
  played: number;
  faults: number;
  /** The games that it lost by crashing, hanging or not starting. */
  forfeits: number;
  /** For each game, the share of its rivals that it outlasted. One that it tied with counts half. */
  points: number;
  /** By each other bot's place in the list: how the two fared in the games that they shared. */
  readonly against: readonly Tally[];
}

/** One bot's results, among the others'. */
export interface Standing extends Totals {
  /** The points by which chance may have moved it, 19 times in 20. */
  readonly margin: number;
  /** From 1. Equal bots share one. */
  readonly rank: number;
}

/** What standings need of a game. */
type Game = Pick<Outcome, "seats" | "placings" | "conduct">;

const WORTH = { won: 1, drawn: 0.5, lost: 0 } as const;

/** How one seat fared against another. Two that forfeit together both lose. */
function resultOf({ placings, conduct }: Game, seat: number, other: number): keyof Tally {
  if (placings[seat] !== placings[other]) return placings[seat] < placings[other] ? "won" : "lost";
  return conduct[seat].hasForfeited ? "lost" : "drawn";
}

/** Adds games up. */
export class Standings {
  readonly #totals: readonly Totals[];

  constructor(bots: number) {
    const none = (): Tally => ({ won: 0, drawn: 0, lost: 0 });
    this.#totals = Array.from({ length: bots }, (_, bot) => {
      return {
        bot,
        played: 0,
        ...none(),
        faults: 0,
        forfeits: 0,
        points: 0,
        against: Array.from({ length: bots }, none),
      };
    });
  }

  add(game: Game): void {
    game.seats.forEach((bot, seat) => {
      const own = this.#totals[bot];
      const results = game.seats.flatMap((rival, other) => {
        if (other === seat) return [];
        own.against[rival][resultOf(game, seat, other)]++;
        return resultOf(game, seat, other);
      });
      own.played++;
      const worst = (["lost", "drawn"] as const).find((result) => results.includes(result));
      own[worst ?? "won"]++;
      own.faults += game.conduct[seat].faults;
      own.forfeits += Number(game.conduct[seat].hasForfeited);
      own.points += results.reduce((sum, result) => sum + WORTH[result], 0) / results.length;
    });
  }

  /** The first so many bots: by points, then by fewest faults, then as they were named. */
  ofFirst(bots: number): Standing[] {
    const order = (a: Totals, b: Totals): number => b.points - a.points || a.faults - b.faults;
    // Thirds and sevenths must add up alike in any order.
    const sorted = this.#totals.slice(0, bots).map((own) => ({
      ...own,
      points: Number(own.points.toFixed(6)),
    })).sort(order);
    return sorted.map((own) => ({
      ...own,
      margin: marginOf(own),
      rank: 1 + sorted.findIndex((other) => order(other, own) === 0),
    }));
  }
}

/** Agresti and Coull's interval, which does not shrink to nothing for a bot that wins every game. */
function marginOf({ points, played }: Totals): number {
  const share = (points + 2) / (played + 4);
  return Number((1.96 * played * Math.sqrt(share * (1 - share) / (played + 4))).toFixed(1));
}
