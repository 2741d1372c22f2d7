import type { Setup } from "../../model/modes/mode.ts";
import type { GameMode } from "../state/game.ts";
import { campaign } from "./campaign.ts";
import { classic } from "./classic.ts";
import { daily } from "./daily.ts";
import { versus } from "./versus.ts";

/** The mode in which to carry on a stored match. */
export function modeFor(setup: Setup): GameMode {
  return [campaign, daily, versus].find(({ name }) => name === setup.mode) ?? classic;
}
