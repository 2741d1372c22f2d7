// Started as a worker, this module plays each batch that it is sent, until "stop". In the bundle, whose URL it
// shares, the entry point imports it in place of running a command.
import { type Batch, playBatch, type Report } from "./batch.ts";

/** What a worker says: a report, or that it wants a batch. */
export type WorkerMessage = Report | { readonly type: "idle" };

/** Starts a thread that plays batches. */
export function startWorker(): Worker {
  return new Worker(import.meta.url, { type: "module" });
}

if ("WorkerGlobalScope" in globalThis) {
  const say = (message: WorkerMessage): void => postMessage(message);
  const stop = new AbortController();
  globalThis.onmessage = ({ data }: MessageEvent<Batch | "stop">) =>
    data === "stop"
      ? stop.abort()
      : playBatch(data, say, stop.signal).then(() => say({ type: "idle" }));
  say({ type: "idle" });
}
