import type { Goals } from "../../levels/medals.ts";
import type { Controller } from "../../model/control/controller.ts";
import { Runner } from "../../model/control/runner.ts";
import type { Match } from "../../model/match.ts";
import type { Setup } from "../../model/modes/mode.ts";
import { piloted } from "../../model/pilots/pilot.ts";
import { Rival, type Strength, STRENGTHS } from "../../model/pilots/rival.ts";
import type { Ghost } from "../../model/replays/ghost.ts";
import { isRankable } from "../../model/table_id.ts";
import type { BotSeat } from "../play/bot_seat.ts";
import { type Change, Session } from "../play/session.ts";
import { TurnQueue } from "../play/turn_queue.ts";
import { WorkerPilot } from "../play/worker_pilot.ts";

/** Who steers a seat. */
export type Player = "person" | "autopilot" | Strength | `bot:${number}`;

/** A player's place among the bots of the command line, if it is one. */
export function botIndex(player: unknown): number | undefined {
  return /^bot:\d+$/.test(String(player)) ? Number(String(player).slice("bot:".length)) : undefined;
}

/** A number in the bar. */
export interface Figure {
  readonly icon: "star" | "crown" | "apple" | "heart" | "clock";
  readonly label: string;
  readonly value: number | string;
}

/** A kind of game as the page presents it: its setup, its words and its figures. */
export interface GameMode {
  readonly name: "classic" | "campaign" | "versus" | "daily" | "watch" | "trial";
  /** Whether its speed can be chosen in the bar. */
  readonly hasSpeedPicker: boolean;
  /** Whether its games are stored and ranked. */
  readonly leavesTrace: boolean;
  /** The setup of a new match, given what the player has chosen. */
  setup(chosen: Omit<Setup, "mode">): Setup;
  /** What the bar calls it, above its level's name. */
  label(match: Match): string;
  /** A remark in the bar. */
  caption?(match: Match): string;
  /** What a round that is ready asks of the player. */
  goal?(match: Match): string;
  /** A line under that. */
  advice?(match: Match): string | undefined;
  /** The apples that earn its medals, if it has any. */
  goals?(match: Match): Goals | undefined;
  /** Why a person's game won't be ranked, where they might expect it to be. */
  whyUnranked(game: Game): string | undefined;
  /** `best` is the top score in its table, if it has one. */
  figures(match: Match, best: number | undefined): Figure[];
  /** What to say when a round or the match has ended. */
  outcome(game: Game): [headline: string, detail: string];
  /** What to announce when a person eats an apple. */
  scoreLine(match: Match): string;
  /** A result to copy and send to friends. */
  shareLine?(match: Match): string;
  /** How far through the campaign the match has got, in levels cleared, for a player who had `reached` so many. */
  levelsCleared?(match: Match, reached: number): number;
}

/** A match being played on the page. */
export interface Game {
  /** Tells this playing from any other, even one with the same moves. It survives being stored. */
  readonly mark: string;
  readonly mode: GameMode;
  /** Who each seat was given to at the start. */
  readonly players: readonly Player[];
  readonly match: Match;
  readonly session: Session;
  readonly autopilot?: WorkerPilot;
  /** The bot that has its only seat, if one has. */
  readonly bot?: BotSeat;
  /** The recorded game that it is a race against. */
  readonly ghost?: Ghost;
}

/** Hears of every change in a game. */
export type GameListener = (game: Game, change: Change) => void;

/** Seats the players at a match. `bots` has the controller of each seat that a bot plays. */
export function createGame(
  parts: Pick<Game, "mode" | "match" | "players" | "mark" | "ghost">,
  bots: readonly (BotSeat | undefined)[],
  onChange: GameListener,
): Game {
  const { match, players, ghost } = parts, bot = players.length === 1 ? bots[0] : undefined;
  const autopilot = players.includes("autopilot") ? new WorkerPilot(match) : undefined;
  if (autopilot || bot) match.assisted = true;
  const controllers = players.map((player, seat): Controller => {
    if (player === "person") return new TurnQueue();
    // A stored match may name a bot that this server was not given.
    const strength = STRENGTHS.find((one) => one === player) ?? "medium";
    return autopilot ?? bots[seat] ?? piloted((view, seat) => new Rival(view, seat, strength));
  });
  const runner = new Runner(match, controllers),
    session = new Session(runner, (change) => {
      ghost?.follow(match);
      bots.forEach((one, seat) =>
        session.isLive && runner.controllers[seat] === one && one.prepare()
      );
      onChange(game, change);
    });
  const game: Game = { ...parts, session, autopilot, bot };
  ghost?.follow(match);
  return game;
}

/** Whether the autopilot or a lone bot is steering, and no person has taken over. */
export function isOnAutopilot({ autopilot, bot, session }: Game): boolean {
  return (autopilot ?? bot) !== undefined && session.people.length === 0;
}

/** Whether a game is unfinished, and should outlive the tab. */
export function isWorthKeeping(game: Game): boolean {
  const { mode, session, match } = game;
  return mode.leavesTrace && session.isUnderWay && match.steps > 0 && !isOnAutopilot(game);
}

/** Whether anything has been achieved in a game: an apple eaten, or a round played. */
export function hasProgress({ match }: Game): boolean {
  return match.rounds.length > 0 || match.score > 0;
}

/** Whether a game may enter the high scores, if its mode has any. */
export function mayBeRanked({ mode, match }: Game): boolean {
  return mode.leavesTrace && !match.assisted && isRankable(match.setup);
}
