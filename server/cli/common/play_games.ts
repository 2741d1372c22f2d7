// What a terminal shows of many games: their progress, and what their bots say and do wrong.
import { count, grouped, printable } from "../../../model/base/text.ts";
import type { Outcome } from "../../bots/batch.ts";
import type { BotSpec } from "../../bots/bot_spec.ts";
import { playAll, type Schedule, type Spectator } from "../../bots/pool.ts";
import { describeFault } from "../../bots/referee.ts";
import type { Terminal } from "../text/terminal.ts";

const BAR_WIDTH = 30;
const REDRAW_MS = 100;
const COMPLAINTS_SHOWN = 3;

/** Plays a schedule with a progress bar. */
export async function playGames(
  schedule: Schedule,
  terminal: Terminal,
  spectator: Omit<Spectator, "progress">,
): Promise<Outcome[]> {
  const games = schedule.groups.reduce((sum, { length }) => sum + length, 0);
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
    return await playAll(schedule, { ...spectator, progress });
  } finally {
    terminal.status("");
  }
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
        const line = `  In game ${index + 1} (seed ${seed}), ${describeFault(complaint)}`;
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
