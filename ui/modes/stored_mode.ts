import { campaign } from "./campaign.ts";
import { classic } from "./classic.ts";
import { daily } from "./daily.ts";
import type { GameMode } from "./mode.ts";
import { sprint } from "./sprint.ts";
import { versus } from "./versus.ts";

/** The mode in which to carry on a stored match of one of the model's modes. */
export function modeFor(mode: string): GameMode {
  return [sprint, campaign, daily, versus].find(({ name }) => name === mode) ?? classic;
}
