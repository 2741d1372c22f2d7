import type { Level } from "../../model/levels/level.ts";
import { formatLevel } from "../../model/levels/text/writer.ts";
import type { Hint } from "../../model/players/solver/hint.ts";
import type { Solution } from "../../model/players/solver/solver.ts";
import { JobRunner } from "./worker/job_runner.ts";

/** The puzzle solver, in a worker. A question ends any search before it, whose answer never comes. */
export class Solver {
  readonly #jobs = new JobRunner();

  solve(level: Level): Promise<Solution> {
    this.stop();
    return this.#jobs.run("solve", formatLevel(level));
  }

  hint(level: Level, moves: string): Promise<Hint> {
    this.stop();
    return this.#jobs.run("hint", formatLevel(level), moves);
  }

  /** Ends the search, if there is one. An idle worker is kept, as a stopped server could not send another. */
  stop(): void {
    if (this.#jobs.isBusy) this.#jobs.stop();
  }

  /** Fetches the worker, so that it is there if the server stops. */
  prepare(): void {
    this.#jobs.prepare();
  }
}
