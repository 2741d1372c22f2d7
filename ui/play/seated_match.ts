import type { Match } from "../../model/matches/match.ts";
import type { Computer } from "../../model/players/computers.ts";
import type { Ghost } from "../../model/replays/ghost.ts";
import type { BotSeat } from "./bot_seat.ts";
import type { Session } from "./session.ts";
import type { WorkerPilot } from "./worker_pilot.ts";

/** Who steers a seat. */
export type Player = "person" | "autopilot" | Computer | `bot:${number}`;

/** A player's place among the bots of the command line, if it is one. */
export function botIndex(player: unknown): number | undefined {
  const digits = typeof player === "string" && /^bot:(\d+)$/.exec(player)?.[1];
  return digits ? Number(digits) : undefined;
}

/** A match, and who plays it. */
export interface SeatedMatch {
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

/** Whether the autopilot or a lone bot is steering, and no person has taken over. */
export function isOnAutopilot({ autopilot, bot, session }: SeatedMatch): boolean {
  return (autopilot ?? bot) !== undefined && session.people.length === 0;
}
