// How long other processes have waited for a core. Linux says so in /proc; elsewhere it is not known.

const LISTENING = "0A";
const NANOSECONDS_IN_MS = 1e6;

/** The milliseconds for which a thread has run, and for which it has been ready to and has not. */
type ThreadTimes = readonly [ran: number, queued: number];

/**
 * Starts a clock that runs while other programs keep some processes, or their descendants, from the
 * cores. It must be read often, since a thread's counts end with it. Undefined if the system does not tell.
 */
export function queueClock(pids: readonly number[]): (() => number) | undefined {
  const start = performance.now();
  let last = threadTimes(pids);
  let ran = 0;
  let queued = 0;
  let longest = 0;
  if (last.size === 0) return undefined;
  return () => {
    const now = threadTimes(pids);
    const gains = (part: 0 | 1): number[] =>
      Array.from(now, ([thread, times]) => times[part] - (last.get(thread)?.[part] ?? 0));
    ran += sum(gains(0));
    queued += sum(gains(1));
    longest += Math.max(0, ...gains(1));
    last = now;
    // Even on an idle computer they would wait for each other, once they had filled its cores.
    const elapsed = performance.now() - start;
    const ifIdle = Math.min(ran + queued, elapsed * navigator.hardwareConcurrency);
    return Math.min(longest, Math.max(0, ifIdle - ran) / Math.max(1, ifIdle / elapsed));
  };
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, one) => total + one, 0);
}

function threadTimes(pids: readonly number[]): Map<string, ThreadTimes> {
  const times = new Map<string, ThreadTimes>();
  const family = new Set(pids.map(String));
  for (const pid of family) {
    for (const thread of namesIn(`/proc/${pid}/task`)) {
      const [ran, queued] = wordsIn(`/proc/${pid}/task/${thread}/schedstat`);
      if (queued) {
        times.set(thread, [Number(ran) / NANOSECONDS_IN_MS, Number(queued) / NANOSECONDS_IN_MS]);
      }
      for (const child of wordsIn(`/proc/${pid}/task/${thread}/children`)) family.add(child);
    }
  }
  return times;
}

/** This user's processes that listen on a port. */
export function listenersOn(port: number): number[] {
  const sockets = ["tcp", "tcp6"]
    .flatMap((table) =>
      orNothing(() => Deno.readTextFileSync(`/proc/net/${table}`).split("\n")) ?? []
    )
    .map((line) => line.trim().split(/\s+/))
    .filter(([, address, , state]) =>
      state === LISTENING && parseInt(address.split(":")[1], 16) === port
    )
    .map((fields) => `socket:[${fields[9]}]`);
  const isListening = (pid: number): boolean =>
    namesIn(`/proc/${pid}/fd`).some((fd) =>
      sockets.includes(orNothing(() => Deno.readLinkSync(`/proc/${pid}/fd/${fd}`)) ?? "")
    );
  return namesIn("/proc").map(Number).filter((pid) => pid > 0 && isListening(pid));
}

function wordsIn(file: string): string[] {
  return orNothing(() => Deno.readTextFileSync(file).match(/\S+/g)) ?? [];
}

function namesIn(folder: string): string[] {
  return orNothing(() => Array.from(Deno.readDirSync(folder), ({ name }) => name)) ?? [];
}

/** A process may end at any moment, or be another user's. */
function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
