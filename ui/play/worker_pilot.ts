import type { Direction } from "../../model/base/geometry.ts";
import { type Controller, WAIT } from "../../model/matches/controller.ts";
import type { Match, Replay } from "../../model/matches/match.ts";
import { replayFromJson } from "../../model/replays/reader.ts";
import { replayToJson } from "../../model/replays/writer.ts";

/** One of the autopilot's moves, with the plan that follows it if that is new. */
export interface Advice {
  readonly move: Direction;
  readonly plan?: readonly number[];
}

/** It asks for more when it has fewer moves than this in hand. */
const RESERVE = 1000;

function startWorker(): Worker {
  return new Worker("/assets/pilot_worker.js", { type: "module" });
}

/** The autopilot's game on some setup, with its time if it reached a Sprint's target. */
export interface AutopilotRun {
  readonly replay: Replay;
  readonly time: number | undefined;
}

/** Has the autopilot play a match's setup to the end. It fails if the worker can't be loaded. */
export function autopilotRun(match: Match, signal: AbortSignal): Promise<AutopilotRun> {
  const worker = startWorker();
  signal.addEventListener("abort", () => worker.terminate());
  worker.postMessage({ whole: replayToJson(match.replay()) });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) =>
      resolve({ ...data, replay: replayFromJson(data.replay, "replay") });
    worker.onerror = reject;
  });
}

/** The autopilot as a controller: it gives the moves that pilot_worker.ts has worked out ahead. */
export class WorkerPilot implements Controller {
  readonly #worker = startWorker();
  #advice: Advice[] = [];
  #isAsking = true;
  #hasEnded = false;
  #hasFailed = false;
  #plan: readonly number[] = [];
  #planAge = 0;

  /** Steers a match from its start. */
  constructor(match: Match) {
    this.#worker.onmessage = ({ data: batch }: MessageEvent<Advice[]>) => {
      this.#advice = batch.reverse().concat(this.#advice);
      this.#hasEnded = batch.length === 0;
      this.#isAsking = false;
      this.#topUp();
    };
    this.#worker.onerror = () => this.#hasEnded = this.#hasFailed = true;
    this.#worker.postMessage(replayToJson(match.replay()));
  }

  /** Whether the worker could not be loaded. */
  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  /** Whether it will never have another move. */
  get hasGivenUp(): boolean {
    return this.#hasEnded && this.#advice.length === 0;
  }

  /** The cells that it means to visit, in order. */
  get plan(): readonly number[] {
    return this.#plan.slice(this.#planAge);
  }

  move(): Direction | typeof WAIT {
    const advice = this.#advice.pop();
    if (!advice) return WAIT;
    this.#plan = advice.plan ?? this.#plan;
    this.#planAge = advice.plan ? 0 : this.#planAge + 1;
    this.#topUp();
    return advice.move;
  }

  /** Stops the worker. */
  close(): void {
    this.#worker.terminate();
  }

  #topUp(): void {
    if (this.#isAsking || this.#hasEnded || this.#advice.length >= RESERVE) return;
    this.#isAsking = true;
    this.#worker.postMessage(undefined);
  }
}
