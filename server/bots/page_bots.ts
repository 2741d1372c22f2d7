import { recorded } from "../../model/control/controller.ts";
import { Runner } from "../../model/control/runner.ts";
import { InputError } from "../../model/input_error.ts";
import type { LazyReplay, Match } from "../../model/match.ts";
import { playReplay } from "../../model/playback.ts";
import { printable } from "../../model/text.ts";
import type { BotAnswer } from "../../ui/protocol.ts";
import { type Bot, DEFAULT_TIMEOUT, IS_FATAL, seatsOf } from "./bot.ts";
import type { BotSpec } from "./bot_spec.ts";
import { endProcesses } from "./end_processes.ts";
import { openBot } from "./open_bot.ts";
import { describeFault } from "./referee.ts";

/** The most seats, in all tabs, that keep their process. */
const MAX_SEATS = 12;

/** A page's request for a bot's move after a replay's last step. */
export interface MoveRequest {
  /** The bot's place among those that the command line named. */
  readonly bot: number;
  readonly tab: string;
  /** Tells this playing from any other. */
  readonly game: string;
  readonly seat: number;
  readonly replay: LazyReplay;
}

interface Seat {
  readonly bot: Bot;
  playing?: { readonly id: string; readonly match: Match };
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

  constructor(specs: readonly BotSpec[], warn: (message: string) => void) {
    this.#specs = specs;
    this.#warn = warn;
  }

  get names(): string[] {
    return this.#specs.map(({ name }) => printable(name));
  }

  /** The bot's answer, with any fault as a whole sentence. */
  move(request: MoveRequest): Promise<BotAnswer> {
    const key = `${request.bot} ${request.seat} ${request.tab}`,
      seat = this.#seats.get(key) ?? this.#open(request.bot);
    this.#seats.delete(key);
    this.#seats.set(key, seat);
    for (const [old, { bot, queue }] of [...this.#seats].slice(0, -MAX_SEATS)) {
      this.#seats.delete(old);
      queue.then(() => bot.close?.());
    }
    const answer = seat.queue.then(() => this.#ask(seat, request));
    seat.queue = answer.catch(() => {});
    return answer;
  }

  /** Ends every process. */
  close(): void {
    if (this.#seats.size > 0) endProcesses(this.#pids, this.#tag);
  }

  #open(index: number): Seat {
    const bot = openBot(this.#specs[index], {
      timeout: DEFAULT_TIMEOUT,
      tag: this.#tag,
      onStderr: (text) =>
        text.trimEnd().split(/\r?\n/).forEach((line) =>
          this.#warn(`[${this.names[index]}] ${printable(line)}`)
        ),
      onProcess: (pid, isRunning) =>
        void (isRunning ? this.#pids.add(pid) : this.#pids.delete(pid)),
    });
    return { bot, queue: Promise.resolve() };
  }

  async #ask(own: Seat, { bot, game: id, seat, replay }: MoveRequest): Promise<BotAnswer> {
    const before = own.playing?.match.game,
      known = own.playing?.id === id ? own.playing.match : undefined;
    const match = known?.steps === replay.steps - 1 ? steppedOn(known, replay) : playReplay(replay);
    match.nextRound();
    if (match.roundOver) throw new InputError("replay: the game is over.");
    own.playing = { id, match };
    if (before && before !== match.game) await own.bot.finish?.(before, seat, seatsOf(match));
    const { move, fault } = await own.bot.ask(match.game, seat, seatsOf(match));
    if (!fault) return { move };
    const sentence = `${this.names[bot]}: ${describeFault({ ...fault, step: match.game.tick })}`;
    this.#warn(sentence);
    return { fault: sentence, ...IS_FATAL[fault.kind] && { isDead: true } };
  }
}

function steppedOn(match: Match, { turns }: LazyReplay): Match {
  new Runner(match, turns.map(recorded)).step();
  return match;
}
