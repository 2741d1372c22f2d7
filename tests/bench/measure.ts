/** The value below which this share of the samples lies. */
export function percentile(samples, share) {
  return samples.toSorted((a, b) =>
    a - b
  )[Math.min(samples.length - 1, Math.floor(samples.length * share))];
}

/** The milliseconds that an action takes. */
export function timed(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** Runs measurements in turn, so that they meet the same conditions, and gives each one's median. */
export function medians(rounds, ...measurements) {
  const samples = Array.from({ length: rounds }, () => measurements.map((measure) => measure()));
  return measurements.map((_, index) => percentile(samples.map((round) => round[index]), 0.5));
}

export function report(what, figure) {
  console.log(`  ${what.padEnd(52)} ${figure}`);
}

/** The peak memory of a command in MB, by GNU time. */
export function peakMemory(command) {
  const args = ["-f", "%M", ...command];
  const { stderr } = new Deno.Command("/usr/bin/time", { args, stdout: "null" }).outputSync();
  return Number(new TextDecoder().decode(stderr).trim().split("\n").at(-1)) / 1024;
}
