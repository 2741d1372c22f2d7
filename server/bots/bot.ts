import type { Direction } from "../../model/base/geometry.ts";
import { grouped } from "../../model/base/text.ts";
import type { Match } from "../../model/matches/match.ts";
import { nameOfSeat } from "../../model/matches/standings.ts";
import type { GameView } from "../../model/rules/game_manager.ts";

/** The milliseconds that a bot has for a move, unless it is told otherwise. */
export const DEFAULT_TIMEOUT = 500;

/** What a process's first answer may take on top of that, unless it is told otherwise. */
export const DEFAULT_START_TIMEOUT = 8000;

/** How long bots get to hear that their game has been broken off. */
export const ENDING_MS = 1500;

/** Battlesnake's words for the directions, which a program may use too. */
export const DIRECTIONS_BY_WORD: ReadonlyMap<unknown, Direction> = new Map(
  Object.entries({ up: "N", right: "E", down: "S", left: "W" } as const),
);

/** For each kind of fault, whether it loses the game. After any other the snake goes straight on. */
export const IS_FATAL = {
  late: false,
  nonsense: false,
  chatter: false,
  status: false,
  dropped: false,
  greeting: false,
  absent: true,
  silent: true,
  hung: true,
  ended: true,
  flood: true,
  hopeless: true,
} as const;

/** Whether a fault may be the computer's doing, and not the bot's. */
export function isOfTime({ kind }: Fault): boolean {
  return kind === "late" || kind === "hung" || kind === "silent";
}

/** Something that a bot did wrong. `text` goes after "it". */
export interface Fault {
  readonly kind: keyof typeof IS_FATAL;
  readonly text: string;
  /** The traceback of a crash. */
  readonly trace?: string;
}

/** What a bot says to a step. */
export interface Answer {
  readonly move?: Direction;
  readonly fault?: Fault;
  /** What it printed to stderr since its last answer. */
  readonly stderr?: string;
  /** The milliseconds that it took, unless they include starting up. */
  readonly ms?: number;
}

/** An answer with no move. */
export function faulty(kind: Fault["kind"], text: string): Answer {
  return { fault: { kind, text } };
}

/** An answer that came after its limit, in milliseconds. */
export function late(limit: number): Answer {
  return faulty("late", `answered too late: the limit is ${grouped(limit)} ms`);
}

/** What is known of a seat besides its snake. */
export interface SeatFacts {
  readonly name: string;
  /** The milliseconds that its last answer took. */
  latency: number;
}

/** Each seat of a match, before any has answered. */
export function seatsOf({ setup, game }: Match): SeatFacts[] {
  return game.snakes.map((_, seat) => ({ name: nameOfSeat(setup, seat), latency: 0 }));
}

/** Something that plays one game after another. It never throws: what goes wrong is its answer's fault. */
export interface Bot {
  /** The move for the coming step. It is asked at every step, one at a time. Each game has its own `seats`. */
  ask(game: GameView, seat: number, seats: readonly SeatFacts[]): Promise<Answer> | Answer;
  /** Hears that a game has ended. */
  finish?(game: GameView, seat: number, seats: readonly SeatFacts[]): Promise<void>;
  /** Stops all that it runs until it is next asked, so that another has the computer to itself. */
  hold?(): void;
  /** Lets go of its process, if it has one. */
  close?(): Promise<void>;
}

/** The milliseconds that a bot has. */
export interface Timeouts {
  /** For a move. */
  readonly timeout: number;
  /** For a process's first answer, on top of that. */
  readonly startTimeout?: number;
}

/** What a bot is run with. */
export interface BotOptions extends Timeouts {
  /**
   * How it is timed. "hasty" gives up at the limit, for a game that will then be played again. "fair"
   * allows for the computer's load. Otherwise the clock on the wall decides.
   */
  readonly timing?: "hasty" | "fair";
  /** The milliseconds for which a second move counts as part of a first answer. */
  readonly settle?: number;
  /** What the tags of its processes begin with, so that all of a command's can be found. */
  readonly tag: string;
  /** Hears what it writes to stderr. */
  onStderr(text: string): void;
  /** Hears that one of its processes has started, or has gone. */
  onProcess(pid: number, isRunning: boolean): void;
}

/** The answer to a move that came, given what it means if it is good. */
export function answerOf(
  move: Direction | undefined,
  said: string,
  expected: string,
  advice = "",
): Answer {
  const shown = said.length > 40 ? `${said.slice(0, 40)}…` : said;
  return move
    ? { move }
    : faulty("nonsense", `answered "${shown}", where ${expected} was expected${advice}`);
}
