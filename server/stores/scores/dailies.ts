import { builtInLevels } from "../../../levels/catalog.ts";
import { dailyGame } from "../../../levels/daily_games.ts";
import { goalsOn, medalFor } from "../../../levels/medals.ts";
import firstPinwheel from "../../../levels/retired/pinwheel.txt" with { type: "text" };
import { addDays } from "../../../model/base/calendar.ts";
import type { Level } from "../../../model/levels/level.ts";
import { parseLevel } from "../../../model/levels/text/reader.ts";
import { dailySetup } from "../../../model/matches/modes/daily/rules_1.ts";
import { tableOf } from "../../../model/scores/table_id.ts";
import { type Dailies, type DayResult, DAYS_SHOWN } from "../../api/protocol.ts";
import type { ScoreStore } from "./score_store.ts";

/** The streak on a day, and the results of the month up to it. A day counts once an apple is eaten. */
export async function dailiesIn(scores: ScoreStore, today: string): Promise<Dailies> {
  const tables = await scores.names();
  const days: DayResult[] = [];
  let streak = 0;
  let isUnbroken = true;
  for (let ago = 0; isUnbroken || ago < DAYS_SHOWN; ago++) {
    const day = addDays(today, -ago);
    const ids = tables.filter((table) => table.day === day).map(({ id }) => id);
    const played = ids.length > 0
      ? (await trueTables(day)).find(({ id }) => ids.includes(id))
      : undefined;
    // Until midnight, yesterday's streak can still be kept up.
    if (!played) isUnbroken &&= ago === 0;
    else if (isUnbroken) streak++;
    if (played && ago < DAYS_SHOWN) days.unshift(await resultOn(scores, day, played));
  }
  // Tries with no apple make no table, but still count.
  return { streak, tries: await scores.tries((await tableOf(dailyGame(today)))!.id), days };
}

interface DailyTable {
  readonly id: string;
  readonly level: Level;
  readonly isOldGame: boolean;
}

/** The tables of the games that a day has had, the present one first. Any other is on a level of someone's own choosing. */
function trueTables(day: string): Promise<DailyTable[]> {
  const present = dailyGame(day);
  const old = dailySetup(day, builtInLevels());
  const asReleased = old.levels[0].name === "pinwheel"
    ? [{ ...old, levels: [parseLevel(firstPinwheel, "pinwheel").level] }]
    : [];
  return Promise.all([present, old, ...asReleased].map(async (setup) => ({
    id: (await tableOf(setup))!.id,
    level: (setup === present ? present : old).levels[0],
    isOldGame: setup !== present,
  })));
}

async function resultOn(
  scores: ScoreStore,
  day: string,
  { id, level, isOldGame }: DailyTable,
): Promise<DayResult> {
  const [{ score, apples }] = (await scores.table(id))!.rows;
  const mostApples = (await scores.best(id)).apples;
  const medal = medalFor(goalsOn(level), mostApples);
  return {
    score,
    apples,
    mostApples,
    isOldGame,
    day,
    table: id,
    tries: await scores.tries(id),
    medal,
  };
}
