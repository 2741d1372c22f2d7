// All of a player's progress, derived from what is stored.
import {
  type Goals,
  goalsOn,
  type Medal,
  MEDALS,
  nextMedal,
  TWIST_GOALS,
  twistGoalsOn,
} from "../../../levels/medals.ts";
import { plainBoards } from "../../../levels/plain_boards.ts";
import { levelsOf, WORLDS } from "../../../levels/worlds.ts";
import { count } from "../../../model/base/text.ts";
import type { Level } from "../../../model/levels/level.ts";
import { CAMPAIGN_LENGTH } from "../../../model/matches/modes/campaign/rules_1.ts";
import type { Variant } from "../../../model/rules/twists/variant.ts";
import { classic } from "../../modes/classic.ts";
import { daily } from "../../modes/daily.ts";
import type { Needs } from "../../state/stores.ts";
import { describeProgress } from "./activities.ts";

/** A medal that takes no more apples than this over the best is within reach. */
const WITHIN_REACH = 5;

/** What the summary needs. */
export type SummaryStores = Needs<
  "achievements" | "progress" | "puzzles" | "puzzle" | "current" | "navigation" | "scores"
>;

/** So many of one kind of thing, out of all that there are. */
interface ProgressRow {
  readonly label: string;
  readonly done: number;
  readonly total: number;
}

/** A level or a twist that has medals, and the player's best there. */
interface MedalStanding {
  readonly name: string;
  readonly level: Level;
  readonly variant?: Variant;
  readonly goals: Goals;
  readonly apples: number;
}

function levelStandings({ achievements }: SummaryStores): MedalStanding[] {
  return [...WORLDS.flatMap(levelsOf), ...[false, true].flatMap(plainBoards)].map((level) => ({
    name: level.name,
    level,
    goals: goalsOn(level)!,
    apples: achievements.bests.value?.(level)?.apples ?? 0,
  }));
}

/** For each twist, the board with its best medal, and of those the nearest to the next. */
function twistStandings({ achievements }: SummaryStores): MedalStanding[] {
  const standings = (achievements.twistBests.value ?? []).flatMap(({ twist, level, apples }) => {
    const goals = twistGoalsOn(level, twist);
    return goals ? [{ name: twist, level, variant: { twists: [twist] }, goals, apples }] : [];
  });
  const toGo = ({ goals, apples }: MedalStanding): number => nextMedal(goals, apples)?.toGo ?? 0;
  standings.sort((a, b) => medalsIn([a]) - medalsIn([b]) || toGo(b) - toGo(a));
  return [...new Map(standings.map((one) => [one.name, one])).values()];
}

function medalsIn(standings: readonly MedalStanding[]): number {
  return standings.flatMap(({ goals, apples }) => goals.filter((goal) => apples >= goal)).length;
}

/** How much of each thing has been done. */
export function progressOf(stores: SummaryStores): ProgressRow[] {
  const { progress, puzzles } = stores;
  const levels = levelStandings(stores);
  const starsIn = (label: string, isOptional: boolean): ProgressRow => {
    const all = puzzles.tries.value?.length
      ? puzzles.chapters.filter((one) => !!one.isOptional === isOptional).flatMap((one) =>
        one.puzzles
      )
      : [];
    return { label, done: puzzles.starsOn(all), total: 2 * all.length };
  };
  return [
    {
      label: "Campaign",
      done: Math.min(progress.cleared.value ?? 0, CAMPAIGN_LENGTH),
      total: CAMPAIGN_LENGTH,
    },
    starsIn("Puzzle stars", false),
    starsIn("Extra stars", true),
    { label: "Level medals", done: medalsIn(levels), total: MEDALS.length * levels.length },
    {
      label: "Twist medals",
      done: medalsIn(twistStandings(stores)),
      total: MEDALS.length * Object.keys(TWIST_GOALS).length,
    },
  ];
}

/** The medal that takes the fewest more apples, if any is within reach. */
export function medalWithinReach(
  stores: SummaryStores,
): (MedalStanding & { medal: Medal; toGo: number }) | undefined {
  return [...levelStandings(stores), ...twistStandings(stores)].flatMap((standing) => {
    const next = standing.apples > 0 && nextMedal(standing.goals, standing.apples);
    return next && next.toGo <= WITHIN_REACH ? [{ ...standing, ...next }] : [];
  }).sort((a, b) => a.toGo - b.toGo).at(0);
}

/** The nearest next thing to do, in words, and the way there. */
export function nextThing(
  stores: SummaryStores,
): readonly [words: string, go: () => void] | undefined {
  const { achievements, progress, puzzles, puzzle, current, navigation } = stores;
  const { inHand } = puzzles;
  if (inHand) return [`The puzzle ${inHand.name}`, () => puzzle.open(inHand)];
  const cleared = progress.cleared.value ?? 0;
  if (cleared > 0 && cleared < CAMPAIGN_LENGTH) {
    return [describeProgress(cleared), () => navigation.open("campaign")];
  }
  const nearest = medalWithinReach(stores);
  if (nearest) {
    const { name, level, variant, medal, toGo } = nearest;
    return [
      `${count(toGo, "more apple")} for ${medal} in ${name}`,
      () => current.start(classic, { levels: [level], variant }),
    ];
  }
  if (!achievements.todaysResult) return ["Today's Daily", () => current.start(daily)];
  const [open] = puzzles.open;
  return open && [`The puzzle ${open.level.name}`, () => puzzle.open(open.level)];
}
