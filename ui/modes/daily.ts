import { dailyGame } from "../../levels/daily_games.ts";
import { goalsOn, type Medal, medalFor } from "../../levels/medals.ts";
import { localDay } from "../../model/base/calendar.ts";
import { capitalised, count } from "../../model/base/text.ts";
import type { Setup } from "../../model/matches/modes/mode.ts";
import type { Dailies } from "../../server/stores/scores/dailies.ts";
import type { Best } from "../../server/stores/scores/score_store.ts";
import { classic } from "./classic.ts";
import type { GameMode } from "./mode.ts";

const EMOJI: Readonly<Record<Medal, string>> = { bronze: "🥉", silver: "🥈", gold: "🥇" };

/** A day as the player's language writes it. */
export function longDate(day: string): string {
  return new Date(`${day}T12:00`).toLocaleDateString(undefined, { dateStyle: "long" });
}

/** A day's speed and twists. */
export function describeRules({ speed, variant }: Setup): string {
  return [capitalised(speed), ...variant?.twists ?? []].join(", ");
}

/** The tries today and the streak, as far as there are any. */
export function describeDailies({ tries, streak }: Dailies): string {
  return [
    tries > 0 && `${tries} ${tries === 1 ? "try" : "tries"}`,
    streak > 0 && `${streak}-day streak`,
  ].filter(Boolean).join(" · ");
}

/** A day's result as a line to send to friends. The medal is for the most apples of any try. */
export function dailyLine(setup: Setup, { score, apples }: Best, mostApples = apples): string {
  const [level] = setup.levels;
  const medal = medalFor(goalsOn(level), mostApples);
  const result = [
    count(score, "point"),
    count(apples, "apple"),
    medal && `${EMOJI[medal]} ${medal}`,
  ];
  return `Snake daily ${setup.day} (${level.name}, ${describeRules(setup).toLowerCase()}): ` +
    result.filter(Boolean).join(", ");
}

/** The game that today's date picks. */
export const daily: GameMode = {
  ...classic,
  name: "daily",
  hasSpeedPicker: false,
  setup: () => dailyGame(localDay(new Date())),
  label: () => "Daily",
  caption: ({ setup: { day, speed } }) => `${longDate(day!)} · ${capitalised(speed)}`,
  goals: ({ level }) => goalsOn(level),
  shareLine: (match) => dailyLine(match.setup, match),
};
