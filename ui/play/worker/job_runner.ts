import { NOT_RUNNING } from "../../../server/api/protocol.ts";
import type { Jobs } from "./jobs.ts";

/** Has a worker do jobs, one after another. */
export class JobRunner {
  #worker: Worker | undefined;
  #waiting: Omit<PromiseWithResolvers<never>, "promise">[] = [];

  /** Whether any job is unanswered. */
  get isBusy(): boolean {
    return this.#waiting.length > 0;
  }

  /** Does a job. It fails if it throws, or the worker can't be loaded. */
  run<Job extends keyof Jobs>(
    job: Job,
    ...input: Parameters<Jobs[Job]>
  ): Promise<ReturnType<Jobs[Job]>> {
    this.prepare().postMessage([job, ...input]);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Fetches the worker, so that it is there if the server stops. */
  prepare(): Worker {
    if (this.#worker) return this.#worker;
    const worker = this.#worker = new Worker(document.body.dataset.worker!);
    worker.onmessage = ({ data: { value, problem } }) => {
      const { resolve, reject } = this.#waiting.shift()!;
      if (problem === undefined) resolve(value as never);
      else reject(new Error(problem));
    };
    worker.onerror = () => {
      for (const { reject } of this.#waiting) reject(new Error(NOT_RUNNING));
      this.stop();
    };
    return worker;
  }

  /** Ends the worker. The jobs that it had are never answered, and the next one starts another. */
  stop(): void {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#waiting = [];
  }
}
