import type { Match } from "./match.ts";
import { CAMPAIGN_LENGTH } from "./modes/campaign/rules_1.ts";
import type { Setup } from "./modes/mode.ts";
import { modeOf } from "./modes/modes.ts";
import { winnerOf, winsOf } from "./modes/versus/rules_1.ts";

/** What a seat is called. */
export function nameOfSeat({ names }: Setup, seat: number): string {
  return names?.[seat] || `Snake ${seat + 1}`;
}

/** Each seat's name and the rounds that it has won. */
export function standingsOf({ setup, rounds }: Match): { name: string; wins: number }[] {
  return Array.from(
    { length: setup.seats },
    (_, seat) => ({ name: nameOfSeat(setup, seat), wins: winsOf(seat, rounds) }),
  );
}

/** The name of the seat that has won a match between several, if one has. */
export function matchWinner(match: Match): string | undefined {
  return match.status === "won"
    ? nameOfSeat(match.setup, winnerOf(match.rounds.at(-1)!)!)
    : undefined;
}

/** Where a campaign run is: the place of its level from 1, and its lives. */
export function campaignStanding(
  { setup, level, rounds }: Match,
): { number: number; lives: number } {
  return {
    number: CAMPAIGN_LENGTH - setup.levels.length + setup.levels.indexOf(level) + 1,
    lives: modeOf(setup).lives?.(setup, rounds) ?? 0,
  };
}
