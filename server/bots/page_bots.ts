import { InputError } from "../../model/base/input_error.ts";
import type { Fields } from "../../model/base/json.ts";
import { printable } from "../../model/base/text.ts";
import type { Match } from "../../model/matches/match.ts";
import { withNews } from "../../model/replays/news.ts";
import { workLimitOf } from "../../model/replays/playback.ts";
import { lazyReplayFromJson } from "../../model/replays/reader.ts";
import type { GameView } from "../../model/rules/game_manager.ts";
import type { BotAnswer } from "../api/protocol.ts";
import { checkedMatch } from "../stores/checked_match.ts";
import { within } from "../system/waiting.ts";
import { type Bot, ENDING_MS, IS_FATAL, type SeatFacts, seatsOf, type Timeouts } from "./bot.ts";
import type { BotSpec } from "./bot_spec.ts";
import { endProcesses } from "./end_processes.ts";
import { HandIns } from "./hand_ins/hand_ins.ts";
import { openBot } from "./open_bot.ts";
import { describeFault } from "./referee.ts";

/** The most seats, in all tabs, that have a process. */
const MAX_SEATS = 24;

/** A page's request for a bot's move. */
interface MoveRequest {
  /** The bot's place among those that the command line named. */
  readonly bot: number;
  readonly tab: string;
  /** Tells this playing from any other. */
  readonly game: string;
  readonly seat: number;
  /** Has the match's `replay`, or the `moves` since the last request. */
  readonly news: Fields;
  /** Whether the bot is wanted no more in this game, so that no move is asked for. */
  readonly isLast?: boolean;
}

interface Seat {
  readonly tab: string;
  readonly id: string;
  readonly index: number;
  match?: Match;
  /** The bot of the current game. Each game starts it afresh, and so runs its file as it is now. */
  playing?: {
    readonly bot: Bot;
    readonly game: GameView;
    readonly round: number;
    /** What all its processes can be found by. */
    readonly tag: string;
    readonly seats: SeatFacts[];
  };
  /** A bot is asked one thing at a time. */
  queue: Promise<unknown>;
}

/** The bots that `snake play` was given. A page can only choose among them. */
export class PageBots {
  readonly #specs: readonly BotSpec[];
  readonly #warn: (message: string) => void;
  readonly #tag = crypto.randomUUID();
  readonly #pids = new Set<number>();
  /** The one that was used last is last. */
  readonly #seats = new Map<string, Seat>();
  readonly #handIns: HandIns;
  readonly #timeouts: Timeouts;
  #hasStarted = false;
  #asks = 0;
  #endings: Promise<void> = Promise.resolve();

  constructor(specs: readonly BotSpec[], timeouts: Timeouts, warn: (message: string) => void) {
    this.#timeouts = timeouts;
    this.#handIns = new HandIns(timeouts);
    this.#specs = specs;
    this.#warn = warn;
  }

  get names(): string[] {
    return this.#specs.map(({ name }) => printable(name));
  }

  /** The bot's answer, with any fault as a whole sentence. */
  move(request: MoveRequest): Promise<BotAnswer> {
    const { tab, game: id, seat: index } = request;
    const key = `${request.bot} ${index} ${tab}`;
    if (this.#seats.get(key)?.id !== id) {
      if (request.isLast) return Promise.resolve({});
      this.#drop(key);
    }
    const seat = this.#seats.get(key) ?? { tab, id, index, queue: Promise.resolve() };
    this.#seats.delete(key);
    this.#seats.set(key, seat);
    for (const old of [...this.#seats.keys()].slice(0, -MAX_SEATS)) this.#drop(old);
    const answer = seat.queue.then(() => this.#ask(seat, request));
    seat.queue = answer.catch(() => {});
    return answer;
  }

  /** Ends the games of a tab that has gone. */
  leave(tab: string): void {
    for (const [key, seat] of this.#seats) if (seat.tab === tab) this.#drop(key);
  }

  /** Ends every game and every process. */
  async close(): Promise<void> {
    for (const key of [...this.#seats.keys()]) this.#drop(key);
    await within(ENDING_MS, this.#endings);
    if (this.#hasStarted) endProcesses(this.#pids, this.#tag);
    this.#handIns.close();
  }

  #drop(key: string): void {
    const seat = this.#seats.get(key);
    this.#seats.delete(key);
    const ending = seat?.queue.then(() => this.#finish(seat));
    this.#endings = this.#endings.then(() => ending);
  }

  async #finish(seat: Seat): Promise<void> {
    const { playing, index } = seat;
    seat.playing = undefined;
    await playing?.bot.finish?.(playing.game, index, playing.seats);
    await playing?.bot.close?.();
    if (playing && this.#hasStarted) endProcesses([], playing.tag);
  }

  async #open(index: number, tag: string): Promise<Bot> {
    this.#hasStarted = true;
    return openBot(await this.#handIns.prepare(this.#specs[index]), {
      ...this.#timeouts,
      tag,
      onStderr: (text) =>
        text.trimEnd().split(/\r?\n/).forEach((line) =>
          this.#warn(`[${this.names[index]}] ${printable(line)}`)
        ),
      onProcess: (pid, isRunning) =>
        void (isRunning ? this.#pids.add(pid) : this.#pids.delete(pid)),
    });
  }

  async #ask(own: Seat, { bot, seat, news, isLast }: MoveRequest): Promise<BotAnswer> {
    const match = own.match = news.raw("moves") === undefined
      ? await matchIn(news)
      : withNews(own.match, news);
    if (seat >= match.setup.seats) throw news.refusal('"seat" is not in this game.');
    if (!isLast) match.nextRound();
    const { game } = match;
    const { round } = match;
    if (own.playing?.round === round) own.playing = { ...own.playing, game };
    if (isLast || match.roundOver || own.playing?.round !== round) await this.#finish(own);
    if (isLast) return {};
    if (match.roundOver) throw new InputError("replay: the game is over.");
    const tag = `${this.#tag}-${++this.#asks}.`;
    const playing = own.playing ??= {
      bot: await this.#open(bot, tag),
      tag,
      game,
      round,
      // The bots of one game share what is known of its seats.
      seats:
        [...this.#seats.values()].find(({ tab, id, playing }) =>
          tab === own.tab && id === own.id && playing?.round === round
        )?.playing?.seats ?? seatsOf(match),
    };
    const { move, fault, ms = 0 } = await playing.bot.ask(game, seat, playing.seats);
    playing.seats[seat].latency = ms;
    if (!fault) return { move };
    const sentence = `${this.names[bot]}: ${describeFault({ ...fault, step: game.tick })}`;
    this.#warn(sentence);
    return {
      move,
      fault: sentence,
      ...IS_FATAL[fault.kind] && { isDead: true, reason: printable(fault.text) },
    };
  }
}

function matchIn(news: Fields): Promise<Match> {
  const replay = lazyReplayFromJson(news.raw("replay"), "replay");
  return checkedMatch(replay, "replay", workLimitOf(replay.setup));
}
