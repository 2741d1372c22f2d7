// A run of games that one thread plays with one process for each bot.
import { cleanName } from "../../model/base/text.ts";
import { placingsOf } from "../../model/game/eliminations.ts";
import type { Death } from "../../model/game/snake.ts";
import { Match } from "../../model/matches/match.ts";
import type { Setup } from "../../model/matches/modes/mode.ts";
import { NoteTaker } from "../../model/matches/notes.ts";
import { type Ending, solve } from "../../model/players/autopilot/solve.ts";
import { MAX_REPLAY_STEPS, parseReplay } from "../../model/replays/reader.ts";
import { formatReplay } from "../../model/replays/writer.ts";
import type { Bot, BotOptions, Timeouts } from "./bot.ts";
import type { BotSpec } from "./bot_spec.ts";
import { openBot } from "./open_bot.ts";
import { type Conduct, referee } from "./referee.ts";

const PROGRESS_MS = 100;

/** One game to play. */
export interface Fixture {
  /** Its number among all the games of a command, from 0. */
  readonly index: number;
  readonly seed: number;
  /** For each seat, its bot's place in the list. With none, the autopilot plays. */
  readonly seats: readonly number[];
  readonly keepsReplay: boolean;
}

/** Some games, and all that is needed to play them, as plain data. */
export interface Batch {
  /** A replay with no steps: the setup, but for the seed. */
  readonly template: string;
  readonly bots: readonly BotSpec[];
  readonly fixtures: readonly Fixture[];
  readonly timeouts: Timeouts;
  readonly tag: string;
  /** A game is broken off after so many steps. */
  readonly maxSteps?: number;
}

/** How a game went. */
export interface Outcome extends Fixture {
  /** For the first seat. It has failed if its bot died. */
  readonly ending: Ending | "failed";
  readonly steps: number;
  /** The share of the reachable cells that the first snake covered in the end. */
  readonly filled: number;
  /** Each seat's place, from 1. */
  readonly placings: readonly number[];
  /** Each seat's death, if it died. */
  readonly deaths: readonly (Death | undefined)[];
  readonly conduct: readonly Conduct[];
  readonly replay?: string;
}

/** What a thread says as it plays. */
export type Report =
  | { readonly type: "outcome"; readonly outcome: Outcome }
  | { readonly type: "progress"; readonly share: number }
  | { readonly type: "stderr"; readonly bot: number; readonly text: string; readonly game: number }
  | { readonly type: "process"; readonly pid: number; readonly isRunning: boolean };

/** It lasts as long as the thread, from one batch to the next. */
const silentStarts: BotOptions["silentStarts"] = new Map();

/** Plays a batch. A game that `signal` breaks off is ended for its bots, and not reported. */
export async function playBatch(
  { template, bots: specs, fixtures, timeouts, tag, maxSteps = Infinity }: Batch,
  report: (report: Report) => void,
  signal: AbortSignal,
): Promise<void> {
  const base = parseReplay(template, "setup").setup;
  const isBrokenOff = ({ steps }: Match): boolean => signal.aborted || steps >= maxSteps;
  let game = 0;
  const bots = specs.map((spec, bot) =>
    openBot(spec, {
      ...timeouts,
      silentStarts,
      tag,
      onStderr: (text) => report({ type: "stderr", bot, text, game }),
      onProcess: (pid, isRunning) => report({ type: "process", pid, isRunning }),
    })
  );
  for (const fixture of fixtures) {
    const { seed, seats, keepsReplay } = fixture;
    const taker = new NoteTaker();
    game = fixture.index;
    const names = seats.length > 1 ? seats.map((bot) => shortName(specs[bot].name)) : undefined;
    const { match, ending, conduct } = seats.length === 0
      ? playAutopilot({ ...base, seed }, report)
      : await playBots({ ...base, seed, names }, seats.map((bot) => bots[bot]), taker, isBrokenOff);
    if (signal.aborted) break;
    const replay = keepsReplay
      ? formatReplay({ ...match.replay(), notes: taker.notes })
      : undefined;
    report({
      type: "outcome",
      outcome: {
        ...fixture,
        ending,
        steps: match.steps,
        filled: filled(match),
        placings: placingsIn(match),
        deaths: match.game.snakes.map(({ death }) => death),
        conduct,
        replay,
      },
    });
  }
  await Promise.all(bots.map((bot) => bot.close?.()));
}

interface Played extends Pick<Outcome, "ending" | "conduct"> {
  readonly match: Match;
}

function playAutopilot(setup: Setup, report: (report: Report) => void): Played {
  let reportedAt = performance.now();
  const played = solve(setup, (match) => {
    if (performance.now() - reportedAt < PROGRESS_MS) return;
    reportedAt = performance.now();
    report({ type: "progress", share: filled(match) });
  });
  return { ...played, conduct: [] };
}

async function playBots(
  setup: Setup,
  bots: readonly Bot[],
  notes: NoteTaker,
  isBrokenOff: (match: Match) => boolean,
): Promise<Played> {
  const match = new Match(setup);
  const conduct = await referee(match, bots, notes, () => isBrokenOff(match));
  // No program's game is ranked.
  match.assisted = setup.seats === 1;
  const unended = match.steps >= MAX_REPLAY_STEPS ? "unfinished" : "stalled";
  return {
    match,
    conduct,
    ending: conduct[0].hasForfeited
      ? "failed"
      : ({ playing: unended, won: "won", dead: "died" } as const)[match.status],
  };
}

function filled({ game }: Match): number {
  return game.snakes[0].length / game.room;
}

/** Where nothing kills, those that ate enough are ahead of the rest. */
function placingsIn({ game, rounds: [round] }: Match): number[] {
  if (game.ruleSet.kills || !round?.survivors.length) return placingsOf(game.snakes);
  return placingsOf(game.snakes).map((place, seat) =>
    round.survivors.includes(seat) ? 1 : Math.max(place, round.survivors.length + 1)
  );
}

/** A seat's name is short, and commands differ at their ends. */
export function shortName(name: string): string {
  return cleanName(name) === name ? name : cleanName(`…${[...name].slice(-19).join("")}`);
}
