import type { GameView } from "../../model/game_manager.ts";
import type { Direction } from "../../model/geometry.ts";
import { grouped } from "../../model/text.ts";
import { type Answer, answerOf, type Bot, faulty, IS_FATAL } from "./bot.ts";

const MOVES = new Map<unknown, Direction>([["up", "N"], ["right", "E"], ["down", "S"], [
  "left",
  "W",
]]);

/** A server's first request may take this much longer. */
const START_MS = 2000;

const MAX_ANSWER = 64 * 1024, MAX_LATE_IN_A_ROW = 5;

/** A server on this computer that speaks Battlesnake's API. */
export class BattlesnakeBot implements Bot {
  readonly #url: string;
  readonly #timeout: number;
  #current: { game: GameView; id: string; lateInARow: number } | undefined;

  constructor(url: string, timeout: number) {
    this.#url = url;
    this.#timeout = timeout;
  }

  async ask(game: GameView, seat: number): Promise<Answer> {
    if (this.#current?.game !== game) {
      const limit = this.#timeout + START_MS,
        greeting = this.#current ? {} : await this.#call("/", undefined, limit);
      if (greeting.fault && IS_FATAL[greeting.fault.kind]) return greeting;
      this.#current = { game, id: crypto.randomUUID(), lateInARow: 0 };
      await this.#call("/start", this.#body(game, seat), limit);
    }
    const { text, fault } = await this.#call(
      "/move",
      this.#body(game, seat),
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

  async finish(game: GameView, seat: number): Promise<void> {
    if (this.#current?.game === game) {
      await this.#call("/end", this.#body(game, seat), this.#timeout);
    }
  }

  async #call(
    path: string,
    body: string | undefined,
    ms: number,
  ): Promise<Answer & { text?: string }> {
    const stop = new AbortController(), timer = setTimeout(() => stop.abort(), ms);
    try {
      const { status, body: stream } = await fetch(this.#url + path, {
        ...body && { method: "POST", headers: { "content-type": "application/json" }, body },
        redirect: "manual",
        signal: stop.signal,
      });
      let text = "";
      for await (const piece of stream?.pipeThrough(new TextDecoderStream()) ?? []) {
        if ((text += piece).length > MAX_ANSWER) {
          return faulty("flood", `flooded its answer to ${path}`);
        }
      }
      const redirect = status >= 300 && status < 400 ? ", a redirect, which is not followed" : "";
      return status === 200
        ? { text }
        : faulty("status", `answered ${path} with status ${status}${redirect}`);
    } catch {
      return stop.signal.aborted
        ? faulty("late", `answered too late: the limit is ${grouped(ms)} ms`)
        : faulty("absent", `could not be reached at ${this.#url}${path}`);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Battlesnake counts y from the bottom, shows owed growth as a repeated tail, and has hazards for walls. */
  #body({ board, snakes, foods, rules: { starvesAfter }, tick }: GameView, seat: number): string {
    const { width, height } = board, hazards = [];
    const at = (cell: number): object => ({
      x: cell % width,
      y: height - 1 - Math.floor(cell / width),
    });
    for (let cell = 0; cell < board.size; cell++) if (!board.isOpen(cell)) hazards.push(at(cell));
    const all = snakes.map((snake, index) => ({
      id: `snake-${index + 1}`,
      name: `Snake ${index + 1}`,
      health: starvesAfter
        ? Math.max(0, Math.ceil(100 * (1 - (tick - snake.fedAt) / starvesAfter)))
        : 100,
      body: [...snake.cells(), ...Array(snake.owed).fill(snake.tail)].map(at),
      head: at(snake.head),
      length: snake.length + snake.owed,
      latency: "0",
      shout: "",
      squad: "",
      customizations: { color: "#888888", head: "default", tail: "default" },
    }));
    const name = board.wrap ? "wrapped" : snakes.length === 1 ? "solo" : "standard";
    const settings = { foodSpawnChance: 0, minimumFood: foods.length, hazardDamagePerTurn: 100 };
    return JSON.stringify({
      game: {
        id: this.#current!.id,
        ruleset: { name, version: "snake", settings },
        map: "standard",
        source: "custom",
        timeout: this.#timeout,
      },
      turn: tick,
      board: {
        width,
        height,
        food: foods.map(({ cell }) => at(cell)),
        hazards,
        snakes: all.filter((_, index) => !snakes[index].death),
      },
      you: all[seat],
    });
  }
}

function moveIn(text: string): Direction | undefined {
  try {
    return MOVES.get(JSON.parse(text).move.toLowerCase());
  } catch {
    return undefined;
  }
}
