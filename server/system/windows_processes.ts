// Which processes are at work, on Windows. PowerShell takes longer to start than a bot has to answer.

/** The size of winternl.h's SYSTEM_PROCESS_INFORMATION on 64 bits, and the places in it. Its threads follow it. */
const PROCESS = { size: 0x100, next: 0, threads: 0x04, pid: 0x50, parent: 0x58 } as const;
const THREAD = { size: 0x50, state: 0x44 } as const;
const WAITING = 5;

const PROCESS_INFORMATION = 5;

/** Room for some 50,000 threads. */
const LISTING_BYTES = 4 * 2 ** 20;

interface ListedProcess {
  readonly pid: number;
  readonly parent: number;
  readonly isAwake: boolean;
}

/** The system's list of processes and their threads, unless it refuses. */
export function windowsListing(): DataView | undefined {
  try {
    const ntdll = Deno.dlopen("ntdll.dll", {
      NtQuerySystemInformation: { parameters: ["u32", "buffer", "u32", "pointer"], result: "i32" },
    });
    const bytes = new Uint8Array(LISTING_BYTES);
    const query = ntdll.symbols.NtQuerySystemInformation;
    const status = query(PROCESS_INFORMATION, bytes, bytes.length, null);
    ntdll.close();
    return status === 0 ? new DataView(bytes.buffer) : undefined;
  } catch {
    return undefined;
  }
}

/** Those of some processes and their descendants that are not asleep. Undefined if none is listed. */
export function awakeInListing(listing: DataView, pids: readonly number[]): number[] | undefined {
  const all = processesIn(listing);
  const family = new Set(all.filter(({ pid }) => pids.includes(pid)));
  for (const { pid } of family) {
    for (const child of all.filter(({ parent }) => parent === pid)) family.add(child);
  }
  if (family.size === 0) return undefined;
  return [...family].filter(({ isAwake }) => isAwake).map(({ pid }) => pid);
}

function processesIn(listing: DataView): ListedProcess[] {
  const processes: ListedProcess[] = [];
  for (let start = 0;;) {
    const numberAt = (place: number): number => listing.getUint32(start + place, true);
    const states = Array.from(
      { length: numberAt(PROCESS.threads) },
      (_, index) => numberAt(PROCESS.size + index * THREAD.size + THREAD.state),
    );
    processes.push({
      pid: numberAt(PROCESS.pid),
      parent: numberAt(PROCESS.parent),
      isAwake: states.some((state) => state !== WAITING),
    });
    if (numberAt(PROCESS.next) === 0) return processes;
    start += numberAt(PROCESS.next);
  }
}
