import { InputError } from "../../model/base/input_error.ts";
import type { Replay } from "../../model/matches/match.ts";
import { lastChance } from "../../model/players/pilots/last_chance.ts";
import { parseReplay } from "../../model/replays/reader.ts";
import type { Contest, Result } from "./contest.ts";
import type { ContestFolder } from "./folder.ts";
import { type Loss, lossesIn, type LostGame, lostGamesIn } from "./losses.ts";

/** So many of a bot's losses are shown to its author. */
const MAX_SHOWN = 3;

/** The replays of the first games in which each bot lost in each way, to find where it went wrong. */
export class Examples {
  readonly #folder: ContestFolder | undefined;
  readonly #byLoss = new Map<string, { index: number; replay: string }[]>();
  readonly #steps = new Map<string, number>();

  /** A folder has the replays of games that were played before a break. */
  constructor(folder: ContestFolder | undefined) {
    this.#folder = folder;
  }

  /** Takes a game, in any order. */
  offer(result: Result, replay: string): void {
    for (const lost of lostGamesIn(result)) {
      const kept = [...this.#byLoss.get(kindOf(lost)) ?? [], { index: result.index, replay }];
      this.#byLoss.set(kindOf(lost), kept.sort((a, b) => a.index - b.index).slice(0, MAX_SHOWN));
    }
  }

  /** Each bot's losses, each with the last step at which there was a way out. */
  async lossesIn(contest: Contest): Promise<Loss[][]> {
    const losses = lossesIn(contest.results(), contest.plan.names.length);
    for (const loss of losses.slice(0, contest.plan.entrants).flat()) {
      loss.first = (await this.#examined(loss.first))?.lost ?? loss.first;
    }
    return losses;
  }

  /** The games to show of a bot's losses: the first of each kind, and then others. */
  async toShow(losses: readonly Loss[]): Promise<{ lost: LostGame; replay: Replay }[]> {
    const games = [...losses.map(({ first }) => first), ...losses.flatMap(({ later }) => later)];
    const shown = await Promise.all(games.slice(0, MAX_SHOWN).map((one) => this.#examined(one)));
    return shown.filter((one) => one !== undefined);
  }

  /** Undefined if its replay is missing or damaged, which must not cost the contest its report. */
  async #examined(lost: LostGame): Promise<{ lost: LostGame; replay: Replay } | undefined> {
    const { result, seat } = lost;
    const kept = this.#byLoss.get(kindOf(lost))?.find(({ index }) => index === result.index);
    const key = `${result.index} ${seat}`;
    try {
      const text = kept?.replay ?? await this.#folder?.replayOf(result);
      const replay = parseReplay(text ?? "", "replay");
      const step = this.#steps.get(key) ?? lastChance(replay, seat) ?? lost.step;
      this.#steps.set(key, step);
      return { lost: { ...lost, step }, replay };
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }
}

function kindOf({ result, seat, cause }: LostGame): string {
  return `${result.seats[seat]} ${cause}`;
}
