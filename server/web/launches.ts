import { fingerprint } from "../../model/base/fingerprint.ts";
import { InputError } from "../../model/base/input_error.ts";
import { parseJson } from "../../model/base/json_text.ts";
import { parseLevel } from "../../model/levels/text/reader.ts";
import type { Setup } from "../../model/matches/modes/mode.ts";
import { problemWith } from "../../model/matches/validate.ts";
import { whyTooCostly } from "../../model/replays/affordable.ts";
import { lazyReplayFromJson } from "../../model/replays/reader.ts";
import type { Launch } from "../api/protocol.ts";

const MAX_LAUNCHES = 50;

/** What later runs of `snake play` asked for, each under an id that goes into the page's URL. */
export class Launches {
  readonly #byId = new Map<string, Launch>();

  /** The launch with this id, if it is recent. */
  get(id: string): Launch | undefined {
    return this.#byId.get(id);
  }

  /** Remembers a launch, and returns its id. */
  async add(launch: Launch): Promise<string> {
    const id = await fingerprint(JSON.stringify(launch));
    this.#byId.set(id, launch);
    if (this.#byId.size > MAX_LAUNCHES) this.#byId.delete([...this.#byId.keys()][0]);
    return id;
  }
}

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
