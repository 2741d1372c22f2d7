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
import { type Bot, type Fault, IS_FATAL, isOfTime, type Timeouts } from "./bot.ts";
import type { BotSpec } from "./bot_spec.ts";
import { openBot } from "./open_bot.ts";
import { type Conduct, referee, type Refereeing } from "./referee.ts";

const PROGRESS_MS = 100;

/** So many faults in one game are no accident. */
const OFTEN = 3;

/** One game to play. */
export interface Fixture {
  /** Its number among all the games of a command, from 0. */
  readonly index: number;
  readonly seed: number;
  /** For each seat, its bot's place in the list. With none, the autopilot plays. */
  readonly seats: readonly number[];
  readonly keepsReplay: boolean;
  /** Whether its outcome is known. It is played only so that its bots remember it. */
  readonly isKnown?: boolean;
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
  /** Whether nothing else is running. Its bots then take turns, and every fault counts. */
  readonly isAlone?: boolean;
  /** The bots that have been found slow with nothing else running, so that their faults count anywhere. */
  readonly slowBots?: readonly number[];
}

/** A fault that may be the computer's. It ends its batch, which is to be played again. */
export interface Doubt {
  readonly game: number;
  readonly bot: number;
  readonly fault: Fault;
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
  | { readonly type: "doubt"; readonly doubt: Doubt }
  | { readonly type: "progress"; readonly share: number }
  | { readonly type: "stderr"; readonly bot: number; readonly text: string; readonly game: number }
  | { readonly type: "process"; readonly pid: number; readonly isRunning: boolean };

/** Plays a batch. A game that `signal` breaks off is ended for its bots, and not reported. */
export async function playBatch(
  batch: Batch,
  report: (report: Report) => void,
  signal: AbortSignal,
): Promise<void> {
  const {
    template,
    bots: specs,
    fixtures,
    timeouts,
    tag,
    maxSteps = Infinity,
    isAlone,
    slowBots = [],
  } = batch;
  const base = parseReplay(template, "setup").setup;
  const isDoubted = (bot: number): boolean => !isAlone && !slowBots.includes(bot);
  let current = fixtures[0];
  let doubt: Doubt | undefined;
  const bots = new Map(
    botsOf({ fixtures }).map((bot) => {
      const hasty = isDoubted(bot) ? "hasty" : undefined;
      return [
        bot,
        openBot(specs[bot], {
          ...timeouts,
          tag,
          timing: isAlone ? "fair" : hasty,
          onStderr: (text) =>
            current.isKnown || report({ type: "stderr", bot, text, game: current.index }),
          onProcess: (pid, isRunning) => report({ type: "process", pid, isRunning }),
        }),
      ];
    }),
  );
  for (const fixture of fixtures) {
    const { index, seed, seats } = current = fixture;
    const notes = new NoteTaker();
    const names = seats.length > 1 ? seats.map((bot) => shortName(specs[bot].name)) : undefined;
    const match = new Match({ ...base, seed, names });
    const refereeing: Refereeing = {
      notes,
      takesTurns: isAlone && seats.length > 1,
      isBrokenOff: () => signal.aborted || doubt !== undefined || match.steps >= maxSteps,
      onFault(fault, seat) {
        if (isOfTime(fault) && isDoubted(seats[seat])) {
          doubt ??= { game: index, bot: seats[seat], fault };
        }
      },
    };
    const played = seats.length === 0
      ? playAutopilot(match.setup, report)
      : await playBots(match, seats.map((bot) => bots.get(bot)!), refereeing);
    if (signal.aborted || doubt) break;
    if (!fixture.isKnown) report({ type: "outcome", outcome: outcomeOf(fixture, played, notes) });
    // A bot that is slow even alone need not hold up the others.
    const isNews = (own: Conduct, seat: number): boolean =>
      isSlow(own) && !slowBots.includes(seats[seat]);
    if (isAlone && !fixture.isKnown && played.conduct.some(isNews)) break;
  }
  await Promise.all([...bots.values()].map((bot) => bot.close?.()));
  if (doubt) report({ type: "doubt", doubt });
}

function outcomeOf(
  fixture: Fixture,
  { match, ending, conduct }: Played,
  { notes }: NoteTaker,
): Outcome {
  const replay = fixture.keepsReplay ? formatReplay({ ...match.replay(), notes }) : undefined;
  return {
    ...fixture,
    ending,
    steps: match.steps,
    filled: filled(match),
    placings: placingsIn(match),
    deaths: match.game.snakes.map(({ death }) => death),
    conduct,
    replay,
  };
}

/** Whether a bot hung, or was late again and again. */
export function isSlow({ faults, complaints }: Conduct): boolean {
  return complaints.some((fault) => isOfTime(fault) && (IS_FATAL[fault.kind] || faults >= OFTEN));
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
  match: Match,
  bots: readonly Bot[],
  refereeing: Refereeing,
): Promise<Played> {
  const conduct = await referee(match, bots, refereeing);
  // No program's game is ranked.
  match.assisted = match.setup.seats === 1;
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

/** The bots that play in a batch. */
export function botsOf({ fixtures }: Pick<Batch, "fixtures">): number[] {
  return [...new Set(fixtures.flatMap(({ seats }) => seats))];
}
