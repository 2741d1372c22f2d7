import type { Direction } from "../../model/geometry.ts";
import type { Match } from "../../model/match.ts";
import type { Pilot } from "../../model/pilots/pilot.ts";
import { replayToJson } from "../../model/replay_writer.ts";

/** One of the autopilot's moves, with the plan that follows it if that is new. */
export interface Advice {
  readonly move: Direction;
  readonly plan?: readonly number[];
}

/** It asks for more when it has fewer moves than this in hand. */
const RESERVE = 1000;

/** Only one game is watched at a time, so a new pilot stops the last one's worker. */
let worker: Worker | undefined;

/** The autopilot as the page sees it: moves that pilot_worker.ts has worked out ahead. */
export class RemotePilot implements Pilot {
  readonly #worker: Worker;
  #advice: Advice[] = [];
  #isAsking = true;
  #hasEnded = false;
  #plan: readonly number[] = [];
  #planAge = 0;

  /** Steers a match from its start. */
  constructor(match: Match) {
    worker?.terminate();
    this.#worker = worker = new Worker("/assets/pilot_worker.js", { type: "module" });
    worker.onmessage = ({ data: batch }: MessageEvent<Advice[]>) => {
      this.#advice = batch.reverse().concat(this.#advice);
      this.#hasEnded = batch.length === 0;
      this.#isAsking = false;
      this.#topUp();
    };
    worker.onerror = () => this.#hasEnded = true;
    worker.postMessage(replayToJson(match.replay()));
  }

  /** Whether it has a move to give. */
  get isReady(): boolean {
    return this.#advice.length > 0;
  }

  /** Whether it will never have another. */
  get hasGivenUp(): boolean {
    return this.#hasEnded && !this.isReady;
  }

  next(): Direction {
    const { move, plan } = this.#advice.pop()!;
    [this.#plan, this.#planAge] = plan ? [plan, 0] : [this.#plan, this.#planAge + 1];
    this.#topUp();
    return move;
  }

  /** The cells that it means to visit, in order. */
  plan(): readonly number[] {
    return this.#plan.slice(this.#planAge);
  }

  #topUp(): void {
    if (this.#isAsking || this.#hasEnded || this.#advice.length >= RESERVE) return;
    this.#isAsking = true;
    this.#worker.postMessage(undefined);
  }
}
