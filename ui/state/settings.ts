import { capitalised } from "../../model/base/text.ts";
import { type Speed, SPEED_NAMES } from "../../model/game/rules.ts";
import { type Bindings, parseBindings } from "../input/bindings.ts";

/** The themes and what people call them. */
export const THEMES = {
  system: "System",
  light: "Light",
  dark: "Dark",
  contrast: "High contrast",
  lcd: "Retro LCD",
} as const;

/** A theme's name in the settings. */
export type Theme = keyof typeof THEMES;

/** The patterns that a snake can have. There are as many colours. */
export const PATTERN_NAMES = ["Spots", "Bands", "Stripe", "Dashes", "Blocks", "Rings"] as const;

/** The speeds that the page offers. */
const OFFERED_SPEEDS: readonly Speed[] = SPEED_NAMES.filter((name) => name !== "extra-slow");

/** What the player has chosen. */
export interface Settings {
  readonly version: number;
  readonly theme: Theme;
  /** The player's snake: one of the six colours, and of the six patterns, from 0. */
  readonly colour: number;
  readonly pattern: number;
  readonly muted: boolean;
  /** In percent. */
  readonly volume: number;
  readonly speed: Speed;
  /** The name of the level that the page opens on. */
  readonly level: string;
  readonly keys: Bindings;
  /** The twists that have been played, the latest first, unchecked. */
  readonly recentTwists?: unknown;
  /** What the Play window remembers, unchecked. */
  readonly twists?: unknown;

  /** The same for Versus. */
  readonly versus?: unknown;
  /** The same for Sprint. */
  readonly sprint?: unknown;
}

/** Stored settings, with a default for each one that is missing or wrong. Unknown ones are kept. */
export function parseSettings(stored: unknown): Settings {
  const given: Record<string, unknown> = { ...stored as object };
  const oneOfSix = (value: unknown): number =>
    Math.max(0, PATTERN_NAMES.findIndex((_, index) => index === value));
  return {
    ...given,
    version: 1,
    theme: (Object.keys(THEMES) as Theme[]).find((theme) => theme === given.theme) ?? "system",
    colour: oneOfSix(given.colour),
    pattern: oneOfSix(given.pattern),
    muted: given.muted === true,
    volume: typeof given.volume === "number" ? Math.max(10, Math.min(given.volume, 100)) : 100,
    speed: OFFERED_SPEEDS.find((speed) => speed === given.speed) ?? "normal",
    level: typeof given.level === "string" ? given.level : "",
    keys: parseBindings(given.keys),
  };
}

/** The speeds to choose from, with their names. Extra-slow is among them only while it is on. */
export function speedOptions(current: Speed): (readonly [Speed, string])[] {
  return (current === "extra-slow" ? SPEED_NAMES : OFFERED_SPEEDS).map((
    speed,
  ) => [speed, capitalised(speed)]);
}
