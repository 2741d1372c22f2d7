// Among loose files, a bot's helper is no entrant. A student must never be taken for one, so names
// only say what to try, and starting the programs decides.
import { basename, dirname, extname, join } from "@std/path";
import type { Timeouts } from "../bot.ts";
import { HandIns } from "./hand_ins.ts";
import { neighboursOf } from "./sources.ts";
import { WorkingCopy } from "./working_copy.ts";

/** A loose file that does nothing itself, and a bot that gets further with it than without. */
export interface Help {
  readonly helper: string;
  readonly bot: string;
}

/** What results say of a helper. It may be a student's unfinished bot, so none leaves it out. */
export function describeHelp({ helper, bot }: Help): { name: string; text: string } {
  return {
    name: basename(helper, extname(helper)),
    text: `does nothing itself, and played no games. ${basename(bot)} needs it as a helper`,
  };
}

/** Each helper among some loose files, with the first bot that needs it. */
export async function helpAmong(
  files: readonly string[],
  timeouts: Timeouts,
  stopped: AbortSignal,
): Promise<Help[]> {
  const neighbours = new Map<string, string[]>();
  for (const file of files) neighbours.set(file, await neighboursOf(file));
  const handIns = new HandIns(timeouts, stopped);
  const copy = new WorkingCopy();
  const copyOf = (file: string): string => copy.addBeside(file, neighbours.get(file)!);
  const found: Help[] = [];
  try {
    for (const helper of files) {
      const bots = files.filter((file) => neighbours.get(file)!.includes(helper));
      if (bots.length === 0) continue;
      if ((await handIns.reactionOf(copyOf(helper))).kind !== "does nothing") continue;
      for (const bot of bots) {
        if (!await needs(copyOf(bot), basename(helper), handIns)) continue;
        found.push({ helper, bot });
        break;
      }
    }
    return found;
  } finally {
    handIns.close();
    copy.close();
  }
}

/** Whether the copy of a bot fails without a file beside it, and with that moves or fails for another reason. */
async function needs(bot: string, helper: string, handIns: HandIns): Promise<boolean> {
  const path = join(dirname(bot), helper);
  const bytes = Deno.readFileSync(path);
  Deno.removeSync(path);
  const without = await handIns.reactionOf(bot);
  if (without.kind !== "fails") return false;
  Deno.writeFileSync(path, bytes);
  const { kind, error } = await handIns.reactionOf(bot);
  const wasMissed = without.error!.includes(basename(helper, extname(helper)));
  return kind === "moves" || kind === "fails" && wasMissed && error !== without.error;
}
