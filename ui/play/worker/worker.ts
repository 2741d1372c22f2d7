// A worker's script. It answers each `[job, ...arguments]` with what that job returns or throws, in order.
import { messageOf } from "../../../model/base/input_error.ts";
import { Jobs } from "./jobs.ts";

const jobs = new Jobs();

globalThis.onmessage = (
  { data: [job, ...input] }: MessageEvent<[keyof Jobs, ...unknown[]]>,
): void => {
  try {
    postMessage({ value: Reflect.apply(jobs[job], jobs, input) });
  } catch (error) {
    postMessage({ problem: messageOf(error) });
  }
};
