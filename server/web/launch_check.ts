import { InputError } from "../../model/base/input_error.ts";
import { parseJson } from "../../model/base/json_text.ts";
import { parseLevel } from "../../model/levels/text/reader.ts";
import type { Setup } from "../../model/matches/modes/mode.ts";
import { problemWith } from "../../model/matches/validate.ts";
import { whyTooCostly } from "../../model/replays/affordable.ts";
import { lazyReplayFromJson } from "../../model/replays/reader.ts";
import type { Launch } from "../api/protocol.ts";

/** Throws an `InputError` unless the game that a launch asks for can be played and stored. */
export function checkLaunch({ level: text, replay, variant, ruleSet }: Launch): void {
  if (replay !== undefined) lazyReplayFromJson(parseJson(replay, "replay"), "replay");
  if (text === undefined) return;
  const { level } = parseLevel(text, "level");
  if (level.puzzle) return;
  const mode = ruleSet ? { mode: "duel", seats: 2 } : { mode: "classic", seats: 1 };
  const setup: Setup = { ...mode, ruleSet, variant, levels: [level], speed: "turbo", seed: 0 };
  const problem = problemWith(setup) ?? whyTooCostly(setup);
  if (problem) throw new InputError(problem);
}
