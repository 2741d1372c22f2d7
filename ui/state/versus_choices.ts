import { sizeNamed } from "../../levels/level_names.ts";
import { sizeProblem } from "../../model/levels/text/size_line.ts";
import { seatsUnder } from "../../model/matches/validate.ts";
import { COMPUTERS } from "../../model/players/computers.ts";
import { RULE_SETS } from "../../model/rules/battlesnake/rule_set.ts";
import type { Player } from "../play/seated_match.ts";
import { parseTwistChoices, type TwistChoices } from "./twist_choices.ts";

/** What the Versus window remembers. */
export interface VersusChoices extends TwistChoices {
  readonly players: readonly Player[];
  /** One of Battlesnake's, in place of the twists and the level. */
  readonly ruleSet?: string;
  /** The size of the board for that, as in "11x11". */
  readonly size: string;
  /** The names that people have typed, by their order among the people. */
  readonly names: readonly string[];
  /** The names of the bots that were on offer, which `players` refers to by number. */
  readonly bots: readonly string[];
}

/** Stored choices, with a default for each one that is missing or wrong. */
export function parseVersusChoices(stored: unknown, bots: readonly string[]): VersusChoices {
  const given: Record<string, unknown> = { level: "arena", ...stored as object };
  const ruleSet = Object.keys(RULE_SETS).find((name) => name === given.ruleSet);
  const listed = (value: unknown): unknown[] => Array.isArray(value) ? value : [];
  const botPlayers = bots.map((_, index): Player => `bot:${index}`);
  const known: Player[] = ["person", ...COMPUTERS, ...botPlayers];
  const players = listed(given.players).map((one) =>
    known.find((other) => other === one) ?? "medium"
  );
  // Someone who has named other bots wants to see them play.
  const isOutdated = players.length < 2 ||
    bots.length > 0 && JSON.stringify(given.bots) !== JSON.stringify(bots);
  const usual: Player[] = ["person", ...bots.length > 0 ? botPlayers : ["easy", "medium"] as const];
  return {
    ...parseTwistChoices(given),
    players: (isOutdated ? usual : players).slice(0, seatsUnder(ruleSet)),
    ruleSet,
    size: typeof given.size === "string" && sizeNamed(given.size) &&
        !sizeProblem(...sizeNamed(given.size)!)
      ? given.size
      : "11x11",
    names: listed(given.names).map((name) => typeof name === "string" ? name : ""),
    bots,
  };
}
