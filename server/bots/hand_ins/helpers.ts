// Among loose files, a bot's helper is no entrant. A student must never be taken for one, so names
// only say what to try, and starting the programs decides.
import { basename, join } from "@std/path";
import type { Timeouts } from "../bot.ts";
import { HandIns, type Reaction } from "./hand_ins.ts";
import { neighboursOf } from "./sources.ts";
import { WorkingCopy } from "./working_copy.ts";

/** A loose file that does nothing itself, and a bot that moves with it and fails without it. */
export interface Help {
  readonly helper: string;
  readonly bot: string;
}

/** Finds who helps whom among some loose files. */
export async function helpAmong(
  files: readonly string[],
  timeouts: Timeouts,
  stopped: AbortSignal,
): Promise<Help[]> {
  const neighbours = new Map<string, string[]>();
  for (const file of files) neighbours.set(file, await neighboursOf(file));
  const handIns = new HandIns(timeouts, stopped);
  const copy = new WorkingCopy();
  const reactionOf = (file: string, leftOut?: string): Promise<Reaction> => {
    const folder = copy.newFolder();
    const present = [file, ...neighbours.get(file)!].filter((one) => one !== leftOut);
    for (const one of present) Deno.copyFileSync(one, join(folder, basename(one)));
    return handIns.reactionOf(join(folder, basename(file)));
  };
  const found: Help[] = [];
  try {
    for (const helper of files) {
      const bots = files.filter((file) => neighbours.get(file)!.includes(helper));
      if (bots.length === 0 || await reactionOf(helper) !== "does nothing") continue;
      for (const bot of bots) {
        const isNeeded = await reactionOf(bot, helper) === "fails";
        if (isNeeded && await reactionOf(bot) === "moves") found.push({ helper, bot });
      }
    }
    return found;
  } finally {
    handIns.close();
    copy.close();
  }
}
