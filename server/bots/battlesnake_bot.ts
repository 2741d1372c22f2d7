import type { GameView } from "../../model/rules/game_manager.ts";
import { listenersOn } from "../system/queue_time.ts";
import { gameField, requestBody } from "./battlesnake_request.ts";
import {
  type Answer,
  answerOf,
  type Bot,
  type BotOptions,
  DIRECTIONS_BY_WORD,
  type Fault,
  faulty,
  late,
  type SeatFacts,
} from "./bot.ts";
import { BotClock } from "./bot_clock.ts";

/** A server's first request may take this much longer. */
const START_MS = 2000;

const MAX_ANSWER = 64 * 1024;
const MAX_MISSED_IN_A_ROW = 5;

const HEADERS = { "content-type": "application/json" };

type Reply = Answer & { readonly text?: string };

/** All the seats of a game are told the same id. */
const ids = new WeakMap<object, string>();

function idOf(seats: object): string {
  if (!ids.has(seats)) ids.set(seats, crypto.randomUUID());
  return ids.get(seats)!;
}

/** A server on this computer that speaks Battlesnake's API. */
export class BattlesnakeBot implements Bot {
  readonly #url: URL;
  readonly #timeout: number;
  readonly #clock: BotClock;
  #current: { seats: readonly SeatFacts[]; field: string; missedInARow: number } | undefined;
  /** What was wrong with its answer to `GET /`, until that has been reported. */
  #greetingFault: Fault | undefined;

  constructor(url: string, { timeout, timing }: Pick<BotOptions, "timeout" | "timing">) {
    this.#url = new URL(url);
    this.#timeout = timeout;
    const port = Number(this.#url.port);
    this.#clock = new BotClock(timing === "fair" ? { pids: listenersOn(port) } : undefined);
  }

  /** Tells it that a game begins, and if it can't be reached, says so. Asking for a move does this if need be. */
  async start(
    game: GameView,
    seat: number,
    seats: readonly SeatFacts[],
  ): Promise<Fault | undefined> {
    const limit = this.#timeout + START_MS;
    if (!this.#current) {
      const { text, fault } = await this.#call("/", undefined, limit);
      if (fault?.kind === "dropped") {
        return { kind: "absent", text: `could not be reached at ${this.addressOf("/")}` };
      }
      const problem = fault?.text ?? (!parsed(text!) && "gave no JSON");
      if (problem) {
        this.#greetingFault = {
          kind: "greeting",
          text: `failed GET /, where the official tool would stop: it ${problem}`,
        };
      }
    }
    this.#current = { seats, field: gameField(game, idOf(seats), this.#timeout), missedInARow: 0 };
    await this.#call("/start", this.requestFor(game, seat), limit);
  }

  /** The body that it is sent in the game that has been started. */
  requestFor(game: GameView, seat: number): string {
    return requestBody(this.#current!.field, game, seat, this.#current!.seats);
  }

  /** The URL of one of its calls. */
  addressOf(path: string): string {
    const { origin, pathname, search } = this.#url;
    return origin + pathname.replace(/\/$/, "") + path + search;
  }

  async ask(game: GameView, seat: number, seats: readonly SeatFacts[]): Promise<Answer> {
    const absence = this.#current?.seats !== seats && await this.start(game, seat, seats);
    if (absence) return { fault: absence };
    const current = this.#current!;
    const { text, fault, ms } = await this.#call(
      "/move",
      this.requestFor(game, seat),
      this.#timeout,
    );
    const isMissed = fault?.kind === "late" || fault?.kind === "dropped";
    current.missedInARow = isMissed ? current.missedInARow + 1 : 0;
    if (current.missedInARow === MAX_MISSED_IN_A_ROW) {
      const missed = `missed ${MAX_MISSED_IN_A_ROW} moves in a row`;
      return fault!.kind === "late"
        ? faulty("hung", `hung: it ${missed}`)
        : faulty("absent", `could not be reached: it ${missed}`);
    }
    if (text === undefined) return { fault, ms };
    const answer = answerOf(
      DIRECTIONS_BY_WORD.get(parsed(text)?.move),
      text.trim(),
      'JSON such as {"move":"up"}, in lower case,',
    );
    const greeting = this.#greetingFault;
    this.#greetingFault = undefined;
    return { fault: greeting, ...answer, ms };
  }

  async finish(game: GameView, seat: number, seats: readonly SeatFacts[]): Promise<void> {
    if (this.#current?.seats === seats) {
      await this.#call("/end", this.requestFor(game, seat), this.#timeout);
    }
  }

  /** A late request is left to end by itself: making each one abortable would slow them all. */
  async #call(path: string, body: string | undefined, limit: number): Promise<Reply> {
    const { value, took } = await this.#clock.time(() => this.#send(path, body), limit, limit);
    const reply = value ?? late(limit);
    return { ...reply, ms: Math.min(took, limit) };
  }

  async #send(path: string, body: string | undefined): Promise<Reply> {
    try {
      const response = await fetch(
        this.addressOf(path),
        body
          ? { method: "POST", headers: HEADERS, body, redirect: "manual" }
          : { redirect: "manual" },
      );
      const { status } = response;
      const text = await limitedText(response);
      if (text === undefined) return faulty("flood", `flooded its answer to ${path}`);
      const redirect = status >= 300 && status < 400 ? ", a redirect, which is not followed" : "";
      return status === 200
        ? { text }
        : faulty("status", `answered ${path} with status ${status}${redirect}`);
    } catch {
      return faulty("dropped", `dropped the connection for ${path}`);
    }
  }
}

function parsed(text: string): { move?: unknown } | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** An answer's text, or undefined if it is too long. Reading by the stream is slow, so it is left for an unstated length. */
async function limitedText(response: Response): Promise<string | undefined> {
  if (Number(response.headers.get("content-length") ?? Infinity) <= MAX_ANSWER) {
    return await response.text();
  }
  const decoder = new TextDecoder();
  let text = "";
  for await (const piece of response.body ?? []) {
    if ((text += decoder.decode(piece, { stream: true })).length > MAX_ANSWER) return undefined;
  }
  return text;
}
