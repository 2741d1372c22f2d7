import { worldAt, WORLDS } from "../../../levels/worlds.ts";
import { CAMPAIGN_LENGTH } from "../../../model/matches/modes/campaign/rules_1.ts";
import type { IconName } from "../../components/icon.tsx";
import { daily } from "../../modes/daily.ts";
import { watch } from "../../modes/watch.ts";
import type { Needs } from "../../state/stores.ts";

/** What the list of activities needs. */
export type ActivityStores = Needs<
  "navigation" | "current" | "progress" | "achievements" | "options" | "bots" | "boot"
>;

/** Something to do, as the menu and the home screen offer it. */
type Activity = readonly [label: string, blurb: string, icon: IconName, open: () => void];

/** So many of the activities are the ways in, which the home screen offers. */
export const WAYS_IN = 5;

/** The ways in, and then Watch and the editor. */
export function activitiesOf(
  { navigation, current, progress, achievements, options, bots, boot }: ActivityStores,
): Activity[] {
  const watched = options.watched.value;
  const streak = achievements.dailies.value?.streak ?? 0;
  const days = streak > 1 ? `${streak} days in a row so far` : "New each day, any number of tries";
  return [
    ["Play", "Endless or timed, plain or with twists", "apple", () => navigation.open("twists")],
    [
      "Campaign",
      describeProgress(progress.cleared.value ?? 0),
      "flag",
      () => navigation.open("campaign"),
    ],
    ["Puzzles", "No clock, and undo", "puzzle", () => navigation.open("puzzles")],
    ["Daily", days, "calendar", () => current.start(daily)],
    ["Versus", "Friends and computers", "rivals", () => navigation.open("versus")],
    [
      "Watch",
      `${bots.nameOf(watched) ?? "The autopilot"} plays`,
      "eye",
      () => current.start(watch, { players: [watched], ruleSet: boot.launch.ruleSet }),
    ],
    ["Editor", "Draw a level of your own", "pencil", () => navigation.go("editor")],
  ];
}

/** Where the campaign stands after so many levels. */
export function describeProgress(cleared: number): string {
  if (cleared === 0) return `${WORLDS.length} worlds, ${CAMPAIGN_LENGTH} levels`;
  if (cleared >= CAMPAIGN_LENGTH) return "Every world cleared";
  return `${worldAt(cleared).title}, level ${cleared + 1} of ${CAMPAIGN_LENGTH}`;
}
