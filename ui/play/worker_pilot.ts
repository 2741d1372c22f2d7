import type { Direction } from "../../model/base/geometry.ts";
import { type Controller, WAIT } from "../../model/matches/controller.ts";
import type { Match, Replay } from "../../model/matches/match.ts";
import { replayFromJson } from "../../model/replays/reader.ts";
import { replayToJson } from "../../model/replays/writer.ts";
import { JobRunner } from "./worker/job_runner.ts";
import type { Advice } from "./worker/jobs.ts";

/** It asks for more when it has fewer moves than this in hand. */
const RESERVE = 1000;

/** The autopilot's game on some setup, with its time if it reached a Sprint's target. */
export interface AutopilotRun {
  readonly replay: Replay;
  readonly time: number | undefined;
}

/** Has the autopilot play a match's setup to the end. It fails if the worker can't be loaded. */
export async function autopilotRun(match: Match, signal: AbortSignal): Promise<AutopilotRun> {
  const jobs = new JobRunner();
  signal.addEventListener("abort", () => jobs.stop());
  const { replay, time } = await jobs.run("autopilotRun", replayToJson(match.replay()));
  return { replay: replayFromJson(replay, "replay"), time };
}

/** The autopilot as a controller: it gives the moves that a worker has worked out ahead. */
export class WorkerPilot implements Controller {
  readonly #jobs = new JobRunner();
  readonly #start: unknown;
  #advice: Advice[] = [];
  #hasEnded = false;
  #hasFailed = false;
  #plan: readonly number[] = [];
  #planAge = 0;

  /** Steers a match from its start. */
  constructor(match: Match) {
    this.#start = replayToJson(match.replay());
    this.#topUp();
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
    this.#hasEnded = true;
    this.#jobs.stop();
  }

  #topUp(): void {
    if (this.#jobs.isBusy || this.#hasEnded || this.#advice.length >= RESERVE) return;
    this.#jobs.run("autopilotMoves", this.#start).then((batch) => {
      this.#advice = batch.reverse().concat(this.#advice);
      this.#hasEnded = batch.length === 0;
      this.#topUp();
    }, () => this.#hasEnded = this.#hasFailed = true);
  }
}
