import type { Direction } from "../../model/base/geometry.ts";
import { grouped } from "../../model/base/text.ts";
import type { GameView } from "../../model/rules/game_manager.ts";
import { Waiter } from "../system/waiting.ts";
import { gameField, requestBody } from "./battlesnake_request.ts";
import { type Answer, answerOf, type Bot, faulty, IS_FATAL, type SeatFacts } from "./bot.ts";

const MOVES = new Map<unknown, Direction>([["up", "N"], ["right", "E"], ["down", "S"], [
  "left",
  "W",
]]);

/** A server's first request may take this much longer. */
const START_MS = 2000;

const MAX_ANSWER = 64 * 1024;
const MAX_LATE_IN_A_ROW = 5;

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
  readonly #url: string;
  readonly #timeout: number;
  readonly #waiter = new Waiter();
  #current: { seats: readonly SeatFacts[]; field: string; lateInARow: number } | undefined;

  constructor(url: string, timeout: number) {
    this.#url = url;
    this.#timeout = timeout;
  }

  async ask(game: GameView, seat: number, seats: readonly SeatFacts[]): Promise<Answer> {
    if (this.#current?.seats !== seats) {
      const limit = this.#timeout + START_MS;
      const greeting = this.#current ? {} : await this.#call("/", undefined, limit);
      if (greeting.fault && IS_FATAL[greeting.fault.kind]) return greeting;
      this.#current = { seats, field: gameField(game, idOf(seats), this.#timeout), lateInARow: 0 };
      await this.#call("/start", requestBody(this.#current.field, game, seat, seats), limit);
    }
    const { text, fault } = await this.#call(
      "/move",
      requestBody(this.#current.field, game, seat, seats),
      this.#timeout,
    );
    this.#current.lateInARow = fault?.kind === "late" ? this.#current.lateInARow + 1 : 0;
    if (this.#current.lateInARow === MAX_LATE_IN_A_ROW) {
      return faulty("hung", `hung: it missed ${MAX_LATE_IN_A_ROW} moves in a row`);
    }
    return text === undefined
      ? { fault }
      : answerOf(moveIn(text), text.trim(), 'JSON such as {"move":"up"}');
  }

  async finish(game: GameView, seat: number, seats: readonly SeatFacts[]): Promise<void> {
    if (this.#current?.seats === seats) {
      await this.#call("/end", requestBody(this.#current.field, game, seat, seats), this.#timeout);
    }
  }

  /** A late request is left to end by itself: making each one abortable would slow them all. */
  async #call(path: string, body: string | undefined, ms: number): Promise<Reply> {
    return await this.#waiter.within(ms, this.#send(path, body)) ??
      faulty("late", `answered too late: the limit is ${grouped(ms)} ms`);
  }

  async #send(path: string, body: string | undefined): Promise<Reply> {
    try {
      const response = await fetch(
        this.#url + path,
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
      return faulty("absent", `could not be reached at ${this.#url}${path}`);
    }
  }
}

function moveIn(text: string): Direction | undefined {
  try {
    return MOVES.get(JSON.parse(text).move.toLowerCase());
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
