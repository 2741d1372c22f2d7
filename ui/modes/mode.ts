import type { Goals } from "../../levels/medals.ts";
import type { Match } from "../../model/matches/match.ts";
import type { Setup } from "../../model/matches/modes/mode.ts";
import type { Score } from "../../model/scores/high_scores.ts";
import type { SeatedMatch } from "../play/seated_match.ts";

/** A number in the bar. */
export interface Figure {
  readonly icon: "star" | "crown" | "apple" | "heart" | "clock";
  readonly label: string;
  readonly value: number | string;
}

/** A kind of game as the page presents it: its setup, its words and its figures. */
export interface GameMode {
  readonly name: "classic" | "sprint" | "campaign" | "versus" | "daily" | "watch" | "trial";
  /** Whether its speed can be chosen in the bar. */
  readonly hasSpeedPicker: boolean;
  /** Whether its games are stored and ranked. */
  readonly leavesTrace: boolean;
  /** The setup of a new match, given what the player has chosen. */
  setup(chosen: Omit<Setup, "mode">): Setup;
  /** What the bar calls it, above its level's name. */
  label(match: Match): string;
  /** Whether the game that has just ended is a feat, whose headline is a badge. */
  isFeat?(match: Match): boolean;
  /** A remark in the bar. */
  caption?(match: Match): string;
  /** What a round that is ready asks of the player. */
  goal?(match: Match): string;
  /** A line under that. */
  advice?(match: Match): string | undefined;
  /** The apples that earn its medals, if it has any. */
  goals?(match: Match): Goals | undefined;
  /** Why a person's game won't be ranked, where they might expect it to be. */
  whyUnranked(game: SeatedMatch): string | undefined;
  /** `best` is the top of its table: null while that is empty, and undefined if it has none. */
  figures(match: Match, best: Score | null | undefined): Figure[];
  /** What to say when a round or the match has ended. */
  outcome(game: SeatedMatch): [headline: string, detail: string];
  /** What to announce when a person eats an apple. */
  scoreLine(match: Match): string;
  /** A result to copy and send to friends. */
  shareLine?(match: Match): string;
  /** How far through the campaign the match has got, in levels cleared, for a player who had `reached` so many. */
  levelsCleared?(match: Match, reached: number): number;
}
