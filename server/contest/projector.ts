import { InputError } from "../../model/base/input_error.ts";
import { printable } from "../../model/base/text.ts";
import type { ContestGame, ContestNews } from "../api/protocol.ts";
import { mainFaultIn } from "../bots/referee.ts";
import type { Contest, Result } from "./contest.ts";
import type { ContestFolder } from "./folder.ts";

/** The pages hear news at most this often. */
const NEWS_MS = 500;

/** The characters of replays that are held where there is no folder. */
const MAX_HELD = 200_000_000;

const RECENT_GAMES = 20;
const MAX_LISTED = 200;

/** What the page is told of a contest. It can only watch. */
export class Projector {
  /** Hears that there is news. */
  onNews: () => void = () => {};
  readonly #contest: Contest;
  readonly #folder: ContestFolder | undefined;
  readonly #replays = new Map<number, string>();
  #held = 0;
  /** When the first game that was played now ended, and how many there were then. */
  #first: { at: number; played: number } | undefined;
  #recent: Result[];
  #isRunning = true;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(contest: Contest, folder?: ContestFolder) {
    this.#contest = contest;
    this.#folder = folder;
    this.#recent = contest.results().slice(-RECENT_GAMES);
  }

  /** Takes a game that has just been counted. */
  show(result: Result, replay: string): void {
    this.#first ??= { at: performance.now(), played: this.#contest.played };
    const isKept = this.#folder !== undefined || (this.#held += replay.length) < MAX_HELD;
    if (isKept && !this.#folder) this.#replays.set(result.index, replay);
    if (isKept) this.#recent = [...this.#recent.slice(1 - RECENT_GAMES), result];
    this.#timer ??= setTimeout(() => this.#tell(), NEWS_MS);
  }

  /** Hears that no more games will come. */
  end(): void {
    this.#isRunning = false;
    this.#tell();
  }

  /** The contest as it stands. */
  news(): ContestNews {
    const contest = this.#contest;
    const { title, names, games } = contest.plan;
    return {
      title,
      names,
      games,
      played: contest.played,
      isRunning: this.#isRunning,
      secondsLeft: this.#secondsLeft(),
      standings: contest.standings().map((own) => ({
        ...own,
        problem: own.forfeits > 0 ? this.#problemOf(own.bot) : undefined,
      })),
      rivals: contest.rivals(),
      recent: this.#recent.map(summaryOf),
    };
  }

  /** The first games that two bots shared. */
  gamesOf(bot: number, rival: number): ContestGame[] {
    return this.#contest.results().filter(({ seats }) =>
      seats.includes(bot) && seats.includes(rival)
    )
      .slice(0, MAX_LISTED).map(summaryOf);
  }

  /** The text of a game's replay. */
  async replayOf(index: number): Promise<string> {
    const result = this.#contest.result(index);
    const text = result && (await this.#folder?.replayOf(result) ?? this.#replays.get(index));
    if (text === undefined) {
      throw new InputError("That game was not kept. --replays DIR keeps them all.");
    }
    return text;
  }

  #problemOf(bot: number): string | undefined {
    const fault = mainFaultIn(this.#contest.conductsOf(bot));
    return fault && printable(fault.text);
  }

  #secondsLeft(): number | undefined {
    const { played, plan: { games } } = this.#contest;
    if (!this.#first || played === this.#first.played) return undefined;
    const msAGame = (performance.now() - this.#first.at) / (played - this.#first.played);
    return Math.ceil(msAGame * (games - played) / 1000);
  }

  #tell(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.onNews();
  }
}

function summaryOf({ index, seats, placings, steps }: Result): ContestGame {
  return { index, seats, placings, steps };
}
