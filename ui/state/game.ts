import type { Controller } from "../../model/matches/controller.ts";
import { Runner } from "../../model/matches/runner.ts";
import { piloted } from "../../model/players/pilots/pilot.ts";
import { Rival, type Strength } from "../../model/players/pilots/rival.ts";
import { isRankable } from "../../model/scores/table_id.ts";
import type { GameMode } from "../modes/mode.ts";
import type { BotSeat } from "../play/bot_seat.ts";
import { isOnAutopilot, type SeatedMatch } from "../play/seated_match.ts";
import { type Change, Session } from "../play/session.ts";
import { TurnQueue } from "../play/turn_queue.ts";
import { WorkerPilot } from "../play/worker_pilot.ts";

/** A match being played on the page, in one of its modes. */
export interface Game extends SeatedMatch {
  /** Tells this playing from any other, even one with the same moves. It survives being stored. */
  readonly playingId: string;
  readonly mode: GameMode;
  /** Who began it, if they had given a name. Its score is theirs. */
  owner?: string;
  /** Lets go of the workers and processes that play it. */
  release(): void;
}

/** Hears of every change in a game. */
export type GameListener = (game: Game, change: Change) => void;

/** Seats the players at a match. `bots` has the controller of each seat that a bot plays. */
export function createGame(
  parts: Pick<Game, "mode" | "match" | "players" | "playingId" | "ghost">,
  bots: readonly (BotSeat | undefined)[],
  onChange: GameListener,
): Game {
  const { match, players, ghost } = parts;
  const bot = players.length === 1 ? bots[0] : undefined;
  const autopilot = players.includes("autopilot") ? new WorkerPilot(match) : undefined;
  if (autopilot || bot) match.assisted = true;
  const controllers = players.map((player, seat): Controller => {
    if (player === "person") return new TurnQueue();
    return autopilot ?? bots[seat] ??
      piloted((view, seat) => new Rival(view, seat, player as Strength));
  });
  const runner = new Runner(match, controllers);
  const session = new Session(runner, (change) => {
    ghost?.follow(match);
    bots.forEach((one, seat) => {
      if (match.roundOver || session.phase === "over" || runner.controllers[seat] !== one) {
        one?.release();
      } else if (session.isLive) one?.prepare();
    });
    onChange(game, change);
  });
  const release = (): void => {
    autopilot?.close();
    for (const one of bots) one?.release();
  };
  const game: Game = { ...parts, session, autopilot, bot, release };
  ghost?.follow(match);
  return game;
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
