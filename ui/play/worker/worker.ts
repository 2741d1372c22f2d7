// A worker's script. It answers each `[job, ...arguments]` with what that job returns, in order.
import { Jobs } from "./jobs.ts";

const jobs = new Jobs();

globalThis.onmessage = (
  { data: [job, ...input] }: MessageEvent<[keyof Jobs, ...unknown[]]>,
): void => postMessage(Reflect.apply(jobs[job], jobs, input));
