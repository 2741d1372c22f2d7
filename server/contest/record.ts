// contest.jsonl: a line for the plan, and one for each game as it ends. docs/formats.md describes it.
import { Fields } from "../../model/base/json.ts";
import { parseJson } from "../../model/base/json_text.ts";
import { MAX_SEED } from "../../model/base/random.ts";
import type { Cause } from "../../model/game/snake.ts";
import { MAX_REPLAY_STEPS } from "../../model/replays/reader.ts";
import { MAX_BATTLESNAKES } from "../../model/rules/battlesnake/rule_set.ts";
import { type Fault, IS_FATAL } from "../bots/bot.ts";
import type { Conduct } from "../bots/referee.ts";
import { Contest, type Plan, type Result } from "./contest.ts";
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
  const fields = new Fields(parseJson(head, source), source);
  fields.expectFormat(FORMAT, VERSION);
  const names = fields.texts("names", 2, MAX_BOTS);
  const contest = new Contest({
    title: fields.text("title"),
    names,
    entrants: fields.integer("entrants", 1, names.length),
    // Records of version 1 were once written past the limit, and they still open.
    games: fields.integer("games", 1, Number.MAX_SAFE_INTEGER),
    seed: fields.integer("seed", 0, MAX_SEED),
    key: fields.text("key"),
  });
  lines.forEach((line, at) =>
    contest.add(parseResult(line, contest.plan, `${source}, line ${at + 2}`))
  );
  return contest;
}

function parseResult(line: string, { names, games }: Plan, source: string): Result {
  const fieldsOf = (json: unknown): Fields => new Fields(json, source);
  const game = fieldsOf(parseJson(line, source));
  const snakes = game.list("snakes").map(fieldsOf);
  const step = (fields: Fields, key: string): number => fields.integer(key, 0, MAX_REPLAY_STEPS);
  if (snakes.length < 2 || snakes.length > MAX_BATTLESNAKES) {
    throw game.refusal(`"snakes" must have 2 to ${MAX_BATTLESNAKES}.`);
  }
  return {
    index: game.integer("index", 0, games - 1),
    seed: game.integer("seed", 0, MAX_SEED),
    steps: step(game, "steps"),
    seats: snakes.map((snake) => snake.integer("bot", 0, names.length - 1)),
    placings: snakes.map((snake) => snake.integer("place", 1, snakes.length)),
    deaths: snakes.map((snake) => {
      const death = snake.raw("death") === undefined ? undefined : fieldsOf(snake.raw("death"));
      return death &&
        { cause: death.choice("cause", Object.keys(LOSSES) as Cause[]), tick: step(death, "tick") };
    }),
    conduct: snakes.map((snake): Conduct => ({
      faults: step(snake, "faults"),
      hasForfeited: snake.raw("hasForfeited") === true,
      complaints: snake.list("complaints").map(fieldsOf).map((one) => ({
        kind: one.choice("kind", Object.keys(IS_FATAL) as Fault["kind"][]),
        step: step(one, "step"),
        text: one.text("text"),
      })),
    })),
  };
}
