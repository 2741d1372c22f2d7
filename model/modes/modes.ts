import { benchmark } from "./benchmark.ts";
import { campaign } from "./campaign.ts";
import { classic } from "./classic.ts";
import { daily } from "./daily.ts";
import type { Mode } from "./mode.ts";
import { versus } from "./versus.ts";

/** Every kind of match, by the name that replays use. */
export const MODES: Readonly<Record<string, Mode>> = {
  classic,
  campaign,
  versus,
  daily,
  benchmark,
};
