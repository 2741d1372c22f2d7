import { isDirection } from "../base/geometry.ts";
import { Fields } from "../base/json.ts";
import { parseJson } from "../base/json_text.ts";
import { MAX_SEED } from "../base/random.ts";
import { cleanName, grouped, printable } from "../base/text.ts";
import { MAX_CELLS } from "../game/board.ts";
import { RULES_VERSION, SPEED_NAMES } from "../game/rules.ts";
import type { Level } from "../levels/level.ts";
import { parseBasicLevel } from "../levels/text/basic_level.ts";
import { parseWrittenLevel, withoutPortals } from "../levels/text/stored_level.ts";
import type { Forfeit, LazyReplay, Replay, Turn } from "../matches/match.ts";
import { modesUnder, withVariant } from "../matches/modes/modes.ts";
import { parseNotes } from "../matches/notes.ts";
import { problemWith } from "../matches/validate.ts";
import { RULE_SETS } from "../rules/battlesnake/rule_set.ts";
import { parseVariant } from "../rules/twists/variant.ts";
import { REPLAY_FORMAT, REPLAY_VERSION } from "./writer.ts";

/** The most steps in a replay: 76 hours at the top speed. */
export const MAX_REPLAY_STEPS = 5_000_000;

/** The largest replay file: 8 MB. */
export const MAX_REPLAY_BYTES = 8 * 1024 * 1024;

/** Checks plain data and makes a replay of it, or throws an `InputError`. It plays nothing. */
export function replayFromJson(json: unknown, source: string): Replay {
  return withTurnsRead(lazyReplayFromJson(json, source));
}

/** A replay with its turns as objects. */
export function withTurnsRead(replay: LazyReplay): Replay {
  return { ...replay, turns: replay.turns.map((turns) => [...turns]) };
}

/** As `replayFromJson`, with each seat's turns left as text until they are read. */
export function lazyReplayFromJson(json: unknown, source: string): LazyReplay {
  const fields = new Fields(json, source);
  fields.expectFormat(REPLAY_FORMAT, REPLAY_VERSION);
  fields.expectVersion("rules", RULES_VERSION);
  const rulesVersion = Number(fields.raw("rules"));
  const modes = modesUnder(rulesVersion);
  const mode = fields.choice("mode", Object.keys(modes));
  const speed = fields.choice("speed", SPEED_NAMES);
  const seed = fields.integer("seed", 0, MAX_SEED);
  const steps = fields.integer("steps", 0, MAX_REPLAY_STEPS);
  const turns = fields.texts("turns", ...modes[mode].seats)
    .map((text) => checkedTurns(text, steps, fields));
  const day = fields.raw("day") === undefined ? undefined : fields.text("day");

  const texts = fields.texts("levels", 1, modes[mode].maxLevels);
  const levels = parseLevels(
    rulesVersion > 1 ? texts : texts.map(withoutPortals),
    mode,
    source,
    fields,
  );
  const hasNames = rulesVersion > 1 && fields.raw("names") !== undefined;
  const hasLevelTwists = rulesVersion > 2 && fields.raw("levelTwists") !== undefined;
  const has = (key: string): boolean => rulesVersion > 3 && fields.raw(key) !== undefined;
  const ruleSet = has("ruleSet") ? fields.choice("ruleSet", Object.keys(RULE_SETS)) : undefined;

  const setup = {
    ...ruleSet && { ruleSet },
    mode,
    levels,
    speed,
    seed,
    seats: turns.length,
    ...day === undefined ? {} : { day },
    ...rulesVersion > 1 ? { rulesVersion } : {},
    ...hasLevelTwists ? { levelTwists: parseLevelTwists(fields, source) } : {},
    ...hasNames ? { names: fields.texts("names", turns.length, turns.length).map(cleanName) } : {},
  };
  const variant = rulesVersion > 1 ? parseVariant(fields) : undefined;
  const problem = problemWith({ ...setup, rulesVersion, variant });
  if (problem) throw fields.refusal(`${problem}.`);
  return {
    setup: withVariant(setup, variant),
    steps,
    turns,
    assisted: Boolean(fields.raw("assisted")),
    ...fields.raw("givenUp") === true && { givenUp: true },
    ...has("forfeits") && { forfeits: parseForfeits(fields, steps, turns.length, source) },
    ...fields.raw("notes") !== undefined &&
      { notes: parseNotes(fields.list("notes"), steps, turns.length, source) },
    ...has("pausedAt") &&
      { pausedAt: fields.integer("pausedAt", 1, steps) },
  };
}

/** Reads a replay file's text, or throws an `InputError`. */
export function parseReplay(text: string, source: string): Replay {
  return replayFromJson(parseJson(text, source), source);
}

function parseLevels(
  texts: readonly string[],
  mode: string,
  source: string,
  fields: Fields,
): Level[] {
  let cells = 0;
  return texts.map((text, index) => {
    const level = (mode === "puzzle" ? parseWrittenLevel : parseBasicLevel)(
      text,
      `${source} (level ${index + 1})`,
    );
    cells += level.width * level.height;
    if (cells <= MAX_CELLS) return level;
    throw fields.refusal(`its levels have more than ${grouped(MAX_CELLS)} cells in all.`);
  });
}

function parseLevelTwists(fields: Fields, source: string): (readonly string[])[] {
  return fields.list("levelTwists").map((twists) =>
    parseVariant(new Fields({ twists }, source)).twists ?? []
  );
}

function parseForfeits(fields: Fields, steps: number, seats: number, source: string): Forfeit[] {
  let earliest = 0;
  return fields.list("forfeits").map((item) => {
    const one = new Fields(item, `${source}, "forfeits"`);
    const step = earliest = one.integer("step", earliest, steps - 1);
    return {
      step,
      seat: one.integer("seat", 0, seats - 1),
      reason: printable(one.text("reason").slice(0, 300)),
    };
  });
}

function checkedTurns(text: string, steps: number, fields: Fields): Iterable<Turn> {
  if (/[^\dNESW]/.test(text)) {
    throw fields.refusal('"turns" may hold only digits and the letters N, E, S and W.');
  }
  let used = text.length;
  let rest = 0;
  for (const { 0: digits, index } of text.matchAll(/\d+/g)) {
    used -= digits.length;
    if (index + digits.length < text.length) used += Number(digits);
    else rest = Number(digits);
  }
  if (used > steps) throw fields.refusal('"turns" go on past the last step.');
  if (rest > 0) throw fields.refusal('"turns" must end with a direction.');
  return { [Symbol.iterator]: () => turnsIn(text) };
}

function* turnsIn(text: string): Generator<Turn> {
  let step = 0;
  let straight = 0;
  for (const character of text) {
    if (isDirection(character)) {
      step += straight;
      yield { step: step++, direction: character };
      straight = 0;
    } else straight = straight * 10 + Number(character);
  }
}
