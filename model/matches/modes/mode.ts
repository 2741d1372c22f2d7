import type { Status } from "../../game/position.ts";
import type { Rules, Speed } from "../../game/rules.ts";
import type { Level } from "../../levels/level.ts";
import type { GameManager } from "../../rules/game_manager.ts";
import type { RuleSet } from "../../rules/rule_set.ts";
import type { Variant } from "../../rules/twists/variant.ts";

/** Everything that decides a match, apart from the turns. */
export interface Setup {
  /** The kind of match: "classic", "sprint", "puzzle", "campaign", "daily", "versus", "duel" or "benchmark". */
  readonly mode: string;
  /** The levels that it may use, in order. */
  readonly levels: readonly Level[];
  /** How fast it runs. */
  readonly speed: Speed;
  /** Decides where the apples appear. */
  readonly seed: number;
  /** The number of snakes. */
  readonly seats: number;
  /** The date, as YYYY-MM-DD, of a game that belongs to one. */
  readonly day?: string;
  /** The version of the rules that it is played, verified and ranked by; else the oldest that will do. */
  readonly rulesVersion?: number;
  /** One of Battlesnake's rule sets, in place of Snake's own. It takes only its level's size, and no variant. */
  readonly ruleSet?: string;
  /** Its twists and options. */
  readonly variant?: Variant;
  /** For each level of a campaign, the twists that it is played with. */
  readonly levelTwists?: readonly (readonly string[])[];
  /** What each seat is called. */
  readonly names?: readonly string[];
}

/** How one game of a match ended. */
export interface Round {
  /** The seats still alive, or where nothing kills, those that won. */
  readonly survivors: readonly number[];
  /** The first seat's points. */
  readonly score: number;
  /** The first seat's apples. */
  readonly apples: number;
}

/** The high-score table that a match competes in. */
export interface TableIdentity {
  /** Text that is equal exactly for matches that can be compared. */
  readonly identity: string;
  /** What people call the table. */
  readonly title: string;
}

/** A kind of match: rules for each game, and what happens between games. */
export interface Mode {
  /** The fewest and the most snakes. */
  readonly seats: readonly [min: number, max: number];
  /** The most levels in one match. */
  readonly maxLevels: number;
  /** Its rule set, if that is not Snake's own. */
  readonly ruleSet?: RuleSet;
  /** The rules of each game. */
  rules(setup: Setup): Rules;
  /** The level to play after these rounds. */
  level(setup: Setup, rounds: readonly Round[]): Level;
  /** The twists of the game after these rounds, besides the variant's. */
  twists?(setup: Setup, rounds: readonly Round[]): readonly string[];
  /** The lives left after these rounds, where a death does not end the match. */
  lives?(setup: Setup, rounds: readonly Round[]): number;
  /** Whether a game that could go on has been decided all the same. */
  isDecided(game: GameManager, level: Level): boolean;
  /** The seats that have won such a game, if they are not simply those still alive. */
  winners?(game: GameManager): number[] | undefined;
  /** Where the match stands after these rounds. */
  status(setup: Setup, rounds: readonly Round[]): Status;
  /** Its high-score table, if it is ranked. */
  table(setup: Setup): TableIdentity | undefined;
}
