import { classic } from "./classic.ts";
import type { Mode } from "./mode.ts";

/** Every kind of match, by the name that replays use. */
export const MODES: Readonly<Record<string, Mode>> = { classic };
