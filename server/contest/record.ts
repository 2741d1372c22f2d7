// contest.jsonl: a line for the plan, and one for each game as it ends. docs/formats.md describes it.
import * as v from "valibot";
import { Fields } from "../../model/base/json.ts";
import { parseJson } from "../../model/base/json_text.ts";
import { MAX_SEED } from "../../model/base/random.ts";
import type { Cause, Death } from "../../model/game/snake.ts";
import { MAX_REPLAY_STEPS } from "../../model/replays/reader.ts";
import { MAX_BATTLESNAKES } from "../../model/rules/battlesnake/rule_set.ts";
import { type Fault, IS_FATAL } from "../bots/bot.ts";
import type { Conduct } from "../bots/referee.ts";
import { AMOUNT, checked, FLAG, integer, listOf, objectOf, oneOf, TEXT } from "../stores/schema.ts";
import { Contest, type ContestPlan, type Result } from "./contest.ts";
import { LOSSES } from "./losses.ts";

const FORMAT = "snake-contest";
const VERSION = 1;

/** The most bots in a contest. */
export const MAX_BOTS = 1500;

/** The most games in one. */
export const MAX_GAMES = 1_000_000;

/** The whole record of a contest so far. */
export function formatRecord(contest: Contest): string {
  const head = JSON.stringify({ format: FORMAT, version: VERSION, ...contest.plan });
  return `${head}\n${contest.results().map(formatResult).join("")}`;
}

/** A game's line. */
export function formatResult(
  { index, seed, steps, seats, placings, deaths, conduct }: Result,
): string {
  const snakes = seats.map((bot, seat) => ({
    bot,
    place: placings[seat],
    death: deaths[seat],
    ...conduct[seat],
  }));
  return `${JSON.stringify({ index, seed, steps, snakes })}\n`;
}

/** Reads a record, or throws an `InputError`. A last line that a crash cut short is left out. */
export function parseRecord(text: string, source: string): Contest {
  const [head = "", ...lines] = text.split("\n").slice(0, -1);
  const json = parseJson(head, source);
  new Fields(json, source).expectFormat(FORMAT, VERSION);
  const plan = checked(PLAN, json, source);
  checked(objectOf({ entrants: integer(1, plan.names.length) }), plan, source);
  const contest = new Contest(plan);
  const schema = gameSchema(plan);
  lines.forEach((line, at) => contest.add(parseResult(line, schema, `${source}, line ${at + 2}`)));
  return contest;
}

const PLAN = objectOf({
  title: TEXT,
  names: listOf(TEXT, 2, MAX_BOTS),
  entrants: AMOUNT,
  ids: v.optional(listOf(TEXT, 0, MAX_BOTS)),
  digests: v.optional(listOf(TEXT, 0, MAX_BOTS)),
  // The limit of games is only for new contests.
  games: integer(1, Number.MAX_SAFE_INTEGER),
  seed: integer(0, MAX_SEED),
  key: TEXT,
});

/** A game's line. */
interface GameLine extends Pick<Result, "index" | "seed" | "steps"> {
  readonly snakes: (Conduct & { bot: number; place: number; death?: Death })[];
}

function gameSchema({ names, games }: ContestPlan): v.GenericSchema<unknown, GameLine> {
  const step = integer(0, MAX_REPLAY_STEPS);
  const kinds = Object.keys(IS_FATAL) as Fault["kind"][];
  const snake = objectOf({
    bot: integer(0, names.length - 1),
    place: integer(1, MAX_BATTLESNAKES),
    death: v.optional(objectOf({ cause: oneOf(Object.keys(LOSSES) as Cause[]), tick: step })),
    faults: step,
    hasForfeited: v.optional(FLAG, false),
    complaints: listOf(objectOf({ kind: oneOf(kinds), step, text: TEXT, trace: v.optional(TEXT) })),
    time: v.optional(
      objectOf({
        moves: step,
        total: v.number("must be a number"),
        slowest: v.number("must be a number"),
      }),
    ),
  });
  return objectOf({
    index: integer(0, games - 1),
    seed: integer(0, MAX_SEED),
    steps: step,
    snakes: listOf(snake, 2, MAX_BATTLESNAKES),
  });
}

function parseResult(
  line: string,
  schema: v.GenericSchema<unknown, GameLine>,
  source: string,
): Result {
  const { snakes, ...game } = checked(schema, parseJson(line, source), source);
  return {
    ...game,
    seats: snakes.map(({ bot }) => bot),
    placings: snakes.map(({ place }) => place),
    deaths: snakes.map(({ death }) => death),
    conduct: snakes.map(({ bot: _bot, place: _place, death: _death, ...conduct }) => conduct),
  };
}
