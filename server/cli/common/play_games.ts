// What a terminal shows of many games: their progress, and what their bots say and do wrong.
import { count, grouped, printable } from "../../../model/base/text.ts";
import type { Doubt, Outcome } from "../../bots/batch.ts";
import type { Fault } from "../../bots/bot.ts";
import type { BotSpec } from "../../bots/bot_spec.ts";
import { playAll, type Schedule, type Spectator } from "../../bots/pool.ts";
import { describeFault } from "../../bots/referee.ts";
import type { Terminal } from "../text/terminal.ts";

const BAR_WIDTH = 30;
const REDRAW_MS = 100;
const COMPLAINTS_SHOWN = 3;
const GAMES_LISTED = 8;

/** Plays a schedule with a progress bar. */
export async function playGames(
  schedule: Schedule,
  terminal: Terminal,
  spectator: Pick<Spectator, "stderr" | "keep"> & Partial<Spectator>,
): Promise<Outcome[]> {
  const games = schedule.groups.flat().filter(({ isKnown }) => !isKnown).length;
  const doubts: Doubt[] = [];
  const doubt = (one: Doubt): void => {
    doubts.push(one);
    spectator.doubt?.(one);
  };
  let shownAt = performance.now();
  const progress = (done: number): void => {
    if (performance.now() - shownAt < REDRAW_MS) return;
    shownAt = performance.now();
    const bar = "#".repeat(BAR_WIDTH * done / games).padEnd(BAR_WIDTH, "-");
    terminal.status(
      `[${bar}] game ${grouped(Math.min(games, Math.floor(done) + 1))} of ${grouped(games)}`,
    );
  };
  try {
    return await playAll(schedule, { ...spectator, progress, doubt });
  } finally {
    terminal.status("");
    if (doubts.length > 0) terminal.warn(describeDoubts(doubts, schedule.bots));
  }
}

/** Which games were played again, and why. */
function describeDoubts(doubts: readonly Doubt[], bots: readonly BotSpec[]): string {
  const lines = [...new Set(doubts.map(({ bot }) => bot))].map((bot) => {
    const games = [...new Set(doubts.filter((one) => one.bot === bot).map(({ game }) => game + 1))];
    const listed = games.sort((a, b) => a - b).slice(0, GAMES_LISTED).join(", ");
    const more = games.length > GAMES_LISTED
      ? ` and ${grouped(games.length - GAMES_LISTED)} more`
      : "";
    return `  ${printable(bots[bot].name)} was late in ${
      games.length > 1 ? "games" : "game"
    } ${listed}${more}.`;
  });
  return [
    "some games were played again with nothing else running, in case the computer was to blame. Only the second playing counts.",
    ...lines,
  ].join("\n");
}

/** Passes bots' stderr on, each line under its bot's name, up to so many lines for each. */
export function stderrTo(
  terminal: Terminal,
  bots: readonly BotSpec[],
  maxLines = Infinity,
): Spectator["stderr"] {
  const shown = bots.map(() => 0);
  return (bot, text) => {
    terminal.status("");
    for (const line of text.trimEnd().split(/\r?\n/)) {
      if (++shown[bot] > maxLines + 1) return;
      const said = shown[bot] > maxLines
        ? "…and more. With --replays DIR it is kept in a file."
        : line.slice(0, 2000);
      terminal.warn(printable(`[${bots[bot].name}] ${said}`));
    }
  };
}

/** Warns of each bot's first few different faults, one of each kind first. */
export function warnOfFaults(
  terminal: Terminal,
  bots: readonly Pick<BotSpec, "name">[],
  outcomes: readonly Pick<Outcome, "index" | "seed" | "seats" | "conduct">[],
): void {
  bots.forEach(({ name }, bot) => {
    const byKind = new Map<string, string>();
    const byText = new Map<string, string>();
    let faults = 0;
    for (const { index, seed, seats, conduct } of outcomes) {
      const own = conduct[seats.indexOf(bot)];
      faults += own?.faults ?? 0;
      for (const complaint of own?.complaints ?? []) {
        const line = `  In game ${index + 1} (seed ${seed}), ${describeFault(complaint)}${
          traceOf(complaint)
        }`;
        if (!byKind.has(complaint.kind)) byKind.set(complaint.kind, line);
        if (!byText.has(complaint.text)) byText.set(complaint.text, line);
      }
    }
    const shown = [...new Set([...byKind.values(), ...byText.values()])].slice(0, COMPLAINTS_SHOWN);
    if (faults > 0) {
      terminal.warn([`${printable(name)} made ${count(faults, "fault")}.`, ...shown].join("\n"));
    }
  });
}

/** A fault's traceback, if it has one, as indented lines to follow it. */
export function traceOf({ trace }: Pick<Fault, "trace">): string {
  return trace?.split("\n").map((line) => `\n    ${printable(line)}`).join("") ?? "";
}
