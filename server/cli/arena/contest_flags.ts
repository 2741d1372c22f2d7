// What the command line of `snake arena` asks to be played.
import { fingerprint } from "../../../model/base/fingerprint.ts";
import { MAX_SEED } from "../../../model/base/random.ts";
import { grouped } from "../../../model/base/text.ts";
import { RULES_VERSION } from "../../../model/game/rules.ts";
import { Match } from "../../../model/matches/match.ts";
import type { Setup } from "../../../model/matches/modes/mode.ts";
import { seatsUnder } from "../../../model/matches/validate.ts";
import { formatReplay } from "../../../model/replays/writer.ts";
import { describeVariant } from "../../../model/rules/twists/variant.ts";
import { seedFor } from "../../api/protocol.ts";
import type { BotSpec } from "../../bots/bot_spec.ts";
import { type Help, helpAmong } from "../../bots/hand_ins/helpers.ts";
import { changeTimesOf, digestOf, neighboursOf } from "../../bots/hand_ins/sources.ts";
import { classIn, entrantsAmong, type HelpFinder } from "../../bots/hand_ins/students.ts";
import type { WorkingCopy } from "../../bots/hand_ins/working_copy.ts";
import type { ContestPlan } from "../../contest/contest.ts";
import {
  duelsOf,
  type LineUp,
  pairsInRounds,
  roundsFor,
  roundsOf,
} from "../../contest/fixtures.ts";
import { MAX_BOTS, MAX_GAMES } from "../../contest/record.ts";
import { botsIn, refuseUnstartable, timeoutsIn } from "../common/bot_flags.ts";
import { type Arguments, UsageError } from "../common/command.ts";
import { findLevel } from "../common/find_level.ts";
import { BATTLESNAKE_BOARD, checkBoard, checkedSetup, ruleSetIn } from "../common/rule_flags.ts";
import type { Terminal } from "../text/terminal.ts";

/** It has no walls, which many Battlesnake bots don't see. */
export const DEFAULT_LEVEL = "17x15";

/** The duels for each pair. */
export const DEFAULT_GAMES = 10;

/** The seed of the first duel. */
export const DEFAULT_SEED = 1;

/** A contest that is ready to be played. */
export interface ContestGames {
  readonly plan: ContestPlan;
  readonly setup: Setup;
  readonly bots: readonly BotSpec[];
  readonly lineUps: readonly LineUp[][];
}

/** The game that the flags ask for. */
export async function setupIn(args: Arguments, terminal: Terminal): Promise<Setup> {
  const ruleSet = ruleSetIn(args);

  const seats = args.integer("seats", 2, seatsUnder(ruleSet)) ?? 2;
  const seed = args.text("seed") === "random"
    ? seedFor({ slow: false })
    : args.integer("seed", 0, MAX_SEED) ?? DEFAULT_SEED;
  const level = await findLevel(
    args.text("level") ?? (ruleSet ? BATTLESNAKE_BOARD : DEFAULT_LEVEL),
    terminal,
  );
  if (level.puzzle) {
    throw new UsageError(
      `"${level.name}" is a puzzle, which is for one player. Name another --level`,
    );
  }
  const levels = [checkBoard(ruleSet, level)];
  return checkedSetup({
    mode: "duel",
    rulesVersion: RULES_VERSION,
    ruleSet,
    levels,
    speed: "normal",
    seed,
    seats,
  }, args);
}

/** Those who play, and the files among them that only help. */
export interface Roster {
  readonly entrants: readonly BotSpec[];
  readonly helpers: readonly Help[];
}

/** Whom `--class` and the operands name. Those that are packed are unpacked into `copy`. */
export async function rosterIn(
  args: Arguments,
  copy: WorkingCopy,
  stopped: AbortSignal,
): Promise<Roster> {
  const helpers: Help[] = [];
  const findHelp: HelpFinder = async (files) => {
    const help = await helpAmong(files, timeoutsIn(args), stopped);
    helpers.push(...help);
    return help;
  };
  const students: BotSpec[] = [];
  for (const download of args.texts("class")) {
    students.push(...await classIn(download, copy, findHelp));
  }
  const named = await entrantsAmong(botsIn(args.operands), copy, findHelp);
  return { entrants: namedApart([...students, ...named]), helpers };
}

/** The games of some entrants, and of the opponents that the flags name, on a setup. */
export async function gamesIn(
  args: Arguments,
  entrants: readonly BotSpec[],
  setup: Setup,
): Promise<ContestGames> {
  const { seats, seed, levels: [level], ruleSet, variant } = setup;

  const opponents = botsIn(
    args.texts("against").flatMap((list) => list.split(",").map((one) => one.trim())),
  );
  const bots = namedApart([...entrants, ...opponents]);
  if (opponents.length > 0 && seats > 2) {
    throw new UsageError("--against plays duels, and takes no --seats");
  }
  if (entrants.length === 0 || bots.length < seats) {
    throw new UsageError(
      opponents.length > 0 ? "name a bot" : `name at least ${seats === 2 ? "two" : seats} bots`,
    );
  }
  if (bots.length > MAX_BOTS) throw new UsageError(`name at most ${MAX_BOTS} bots`);
  // A hand-in that will not start gets its row, but a command that will not is a slip of the hand.
  await refuseUnstartable(
    [...opponents, ...entrants.filter((bot) => "command" in bot)],
    timeoutsIn(args),
  );
  const pairs = opponents.length > 0
    ? opponents.flatMap((_, other) => entrants.map((_, bot) => [bot, entrants.length + other]))
    : pairsInRounds(bots.length).map(takingTurns);
  const games = args.integer("games", 1, MAX_GAMES) ?? DEFAULT_GAMES;
  const total = seats === 2
    ? pairs.length * games
    : bots.length * roundsFor(bots.length, seats, games);
  if (total > MAX_GAMES) {
    throw new UsageError(
      `that makes ${grouped(total)} games, and a contest has at most ${grouped(MAX_GAMES)}. ` +
        "Give a lower --games, or fewer bots",
    );
  }
  const lineUps = seats === 2
    ? duelsOf(pairs, games, seed)
    : roundsOf(bots.length, seats, games, seed);
  const template = formatReplay(new Match({ ...setup, seed: 0 }).replay());
  const digests: string[] = [];
  const identities: unknown[] = [];
  for (const bot of bots) {
    // A hand-in goes by its code, since a copy of it is somewhere else each time.
    const paths = "handIn" in bot ? [bot.handIn, ...await neighboursOf(bot.handIn)] : [];
    const code = await Promise.all(paths.map(digestOf));
    digests.push(code[0] ?? "");
    identities.push("handIn" in bot ? [bot.name, ...code] : [bot, changeTimesOf(bot)]);
  }
  const plan = {
    title: [level.name, ruleSet ?? (variant && describeVariant(variant))].filter(Boolean).join(
      ", ",
    ),
    names: bots.map(({ name }) => name),
    entrants: entrants.length,
    ids: entrants.map(({ id = "" }) => id),
    digests: digests.slice(0, entrants.length),
    games: total,
    seed,
    key: await fingerprint(
      JSON.stringify([template, identities, entrants.length, games, timeoutsIn(args)]),
    ),
  };
  return { plan, setup, bots, lineUps };
}

/** Each bot has the first seat against half of the others, which matters when the games are odd. */
function takingTurns([a, b]: number[]): number[] {
  return (a + b) % 2 === 1 ? [a, b] : [b, a];
}

function namedApart(bots: readonly BotSpec[]): BotSpec[] {
  const typed = new Set(bots.map(({ name }) => name));
  const given = new Set<string>();
  return bots.map((bot) => {
    let { name } = bot;
    const isTaken = (): boolean => given.has(name) || name !== bot.name && typed.has(name);
    for (let number = 2; isTaken(); number++) name = `${bot.name} (${number})`;
    given.add(name);
    return { ...bot, name };
  });
}
