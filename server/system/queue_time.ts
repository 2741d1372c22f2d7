// How long other processes have waited for a core. Linux says so in /proc; elsewhere it is not known.

const LISTENING = "0A";
const NANOSECONDS_IN_MS = 1e6;

/**
 * Starts a clock that runs while some processes, or their descendants, wait for a core. It must be read
 * often, since a thread's count ends with it. Undefined if the system does not tell.
 */
export function queueClock(pids: readonly number[]): (() => number) | undefined {
  let last = queueTimes(pids);
  let total = 0;
  if (last.size === 0) return undefined;
  return () => {
    const now = queueTimes(pids);
    // Threads that wait side by side are held up only once.
    total += Math.max(0, ...Array.from(now, ([thread, ms]) => ms - (last.get(thread) ?? 0)));
    last = now;
    return total;
  };
}

/** For each thread, the milliseconds for which it has been ready to run, and has not. */
function queueTimes(pids: readonly number[]): Map<string, number> {
  const times = new Map<string, number>();
  const family = new Set(pids.map(String));
  for (const pid of family) {
    for (const thread of namesIn(`/proc/${pid}/task`)) {
      const [, queued] = wordsIn(`/proc/${pid}/task/${thread}/schedstat`);
      if (queued) times.set(thread, Number(queued) / NANOSECONDS_IN_MS);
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
