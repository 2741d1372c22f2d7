// How long other processes have waited for a core. Linux says so in /proc; elsewhere it is not known.
import { within } from "./waiting.ts";

const LISTENING = "0A";
const NANOSECONDS_IN_MS = 1e6;

/** The milliseconds for which a thread has run, and for which it has been ready to and has not. */
type ThreadTimes = readonly [ran: number, queued: number];

/** A thread that can run at each of so many looks, so far apart, is working in the background. */
const LOOKS = 10;
const LOOK_MS = 30;

/** What each thread has gained of both times between two readings. */
type Gains = ReadonlyMap<string, ThreadTimes>;

/** A clock that runs while other programs keep some processes, or their descendants, from the cores. */
export class QueueClock {
  readonly #pids: readonly number[];
  readonly #start = performance.now();
  readonly #gains: Gains[] = [];
  #last: ReadonlyMap<string, ThreadTimes>;
  #elapsed = 0;

  /** Starts it. */
  constructor(pids: readonly number[]) {
    this.#pids = pids;
    this.#last = threadTimes(pids);
  }

  /** Whether the system tells. */
  get isKnown(): boolean {
    return this.#last.size > 0;
  }

  /** The milliseconds so far. It must be read often, since a thread's counts end with it. */
  read(): number {
    const now = threadTimes(this.#pids);
    this.#gains.push(
      new Map(Array.from(now, ([thread, [ran, queued]]) => {
        const [hadRun, hadQueued] = this.#last.get(thread) ?? [0, 0];
        return [thread, [ran - hadRun, queued - hadQueued]];
      })),
    );
    this.#last = now;
    this.#elapsed = performance.now() - this.#start;
    return this.#total(new Set());
  }

  /** The last reading, without the threads that go on working now that the answer is there, and so were not what it waited for. */
  async withoutBackground(): Promise<number> {
    let busy = [...this.#last.keys()];
    for (let look = 0; look < LOOKS && busy.length > 0; look++) {
      await within(LOOK_MS);
      busy = busy.filter(canRun);
    }
    return this.#total(new Set(busy));
  }

  #total(leftOut: ReadonlySet<string>): number {
    const all = this.#gains.flatMap((gains) => [...gains.values()]);
    const ran = sum(all.map(([own]) => own));
    const queued = sum(all.map(([, own]) => own));
    const longestIn = (gains: Gains): number =>
      Math.max(0, ...Array.from(gains, ([thread, [, own]]) => leftOut.has(thread) ? 0 : own));
    // Even on an idle computer they would wait for each other, once they had filled its cores.
    const ifIdle = Math.min(ran + queued, this.#elapsed * navigator.hardwareConcurrency);
    const lost = Math.max(0, ifIdle - ran) / Math.max(1, ifIdle / this.#elapsed);
    return Math.min(sum(this.#gains.map(longestIn)), lost);
  }
}

function canRun(thread: string): boolean {
  return /\) R /.test(orNothing(() => Deno.readTextFileSync(`/proc/${thread}/stat`)) ?? "");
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
