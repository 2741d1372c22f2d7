import type { Level } from "../../model/levels/level.ts";
import { formatLevel } from "../../model/levels/text/writer.ts";
import type { Hint } from "../../model/players/solver/hint.ts";
import type { Solution } from "../../model/players/solver/solver.ts";
import { NOT_RUNNING } from "../../server/api/protocol.ts";

/** The puzzle solver, in a worker. A question ends any search before it, whose answer never comes. */
export class Solver {
  #worker: Worker | undefined;
  #isBusy = false;

  solve(level: Level): Promise<Solution> {
    return this.#ask({ text: formatLevel(level) });
  }

  hint(level: Level, moves: string): Promise<Hint> {
    return this.#ask({ text: formatLevel(level), moves });
  }

  /** Ends the search, if there is one. An idle worker is kept, as a stopped server could not send another. */
  stop(): void {
    if (this.#isBusy) this.#end();
  }

  /** Fetches the worker, so that it is there if the server stops. */
  prepare(): Worker {
    if (!this.#worker) {
      this.#worker = new Worker("/assets/solver_worker.js", { type: "module" });
      this.#worker.addEventListener("error", () => this.#end());
    }
    return this.#worker;
  }

  #end(): void {
    this.#worker?.terminate();
    [this.#worker, this.#isBusy] = [undefined, false];
  }

  #ask<T>(question: object): Promise<T> {
    this.stop();
    this.#isBusy = true;
    const worker = this.prepare();
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => {
        this.#isBusy = false;
        resolve(data);
      };
      worker.onerror = () => reject(new Error(NOT_RUNNING));
      worker.postMessage(question);
    });
  }
}
