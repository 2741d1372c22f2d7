import { MAX_SEATS } from "../../model/level.ts";
import { STRENGTHS } from "../../model/pilots/rival.ts";
import type { Player } from "../play/seated_match.ts";
import { parseTwistChoices, type TwistChoices } from "./twist_choices.ts";

/** What the Versus window remembers. */
export interface VersusChoices extends TwistChoices {
  readonly players: readonly Player[];
  /** The names that people have typed, by their order among the people. */
  readonly names: readonly string[];
  /** The names of the bots that were on offer, which `players` refers to by number. */
  readonly bots: readonly string[];
}

/** Stored choices, with a default for each one that is missing or wrong. */
export function parseVersusChoices(stored: unknown, bots: readonly string[]): VersusChoices {
  const given: Record<string, unknown> = { level: "arena", ...stored as object };
  const listed = (value: unknown): unknown[] => Array.isArray(value) ? value : [];
  const botPlayers = bots.map((_, index): Player => `bot:${index}`);
  const known: Player[] = ["person", ...STRENGTHS, ...botPlayers];
  const players = listed(given.players).map((one) =>
    known.find((other) => other === one) ?? "medium"
  );
  // Someone who has named other bots wants to see them play.
  const isOutdated = players.length < 2 || bots.length > 0 && String(given.bots) !== String(bots);
  const usual: Player[] = ["person", ...bots.length > 0 ? botPlayers : ["easy", "medium"] as const];
  return {
    ...parseTwistChoices(given),
    players: (isOutdated ? usual : players).slice(0, MAX_SEATS),
    names: listed(given.names).map((name) => typeof name === "string" ? name : ""),
    bots,
  };
}
