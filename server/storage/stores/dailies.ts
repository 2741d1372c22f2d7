import { builtInLevels } from "../../../levels/catalog.ts";
import { dailyGame } from "../../../levels/daily_games.ts";
import { goalsOn, medalFor } from "../../../levels/medals.ts";
import { addDays } from "../../../model/calendar.ts";
import type { Level } from "../../../model/level.ts";
import { dailySetup } from "../../../model/modes/daily.ts";
import { tableOf } from "../../../model/table_id.ts";
import { type Dailies, type DayResult, DAYS_SHOWN } from "../../../ui/protocol.ts";
import type { ScoreStore } from "./score_store.ts";

/** The streak on a day, and the results of the month up to it. A day counts once an apple is eaten. */
export async function dailiesIn(scores: ScoreStore, today: string): Promise<Dailies> {
  const tables = await scores.names();
  const catalog = builtInLevels(), days: DayResult[] = [];
  const tablesOn = async (day: string): Promise<DailyTable[]> => {
    const listed = tables.filter((table) => table.day === day);
    return (await Promise.all(listed.map(({ id }) => trueTable(id, day, catalog)))).flat();
  };
  let streak = 0;
  for (let ago = 0, isUnbroken = true; isUnbroken || ago < DAYS_SHOWN; ago++) {
    const day = addDays(today, -ago), played = await tablesOn(day);
    // Until midnight, yesterday's streak can still be kept up.
    if (played.length === 0) isUnbroken &&= ago === 0;
    else if (isUnbroken) streak++;
    if (played.length > 0 && ago < DAYS_SHOWN) days.unshift(await resultOn(scores, day, played));
  }
  // Tries with no apple make no table, but still count.
  const tries = days.find(({ day }) => day === today)?.tries ??
    await scores.tries((await tableOf(dailyGame(today)))!.id);
  return { streak, tries, days };
}

interface DailyTable {
  readonly id: string;
  readonly level: Level;
}

/** A table with its level, if that is the one that its day picks under any version of the rules. */
async function trueTable(
  id: string,
  day: string,
  catalog: readonly Level[],
): Promise<DailyTable[]> {
  const present = dailyGame(day), first = dailySetup(day, catalog), [level] = first.levels;
  if ((await tableOf(present))?.id === id) return [{ id, level: present.levels[0] }];
  // Release 1's pinwheel had other walls, and so another id.
  return level.name === "pinwheel" || (await tableOf(first))?.id === id ? [{ id, level }] : [];
}

/** The day of an upgrade may have a table under each version. */
async function resultOn(
  scores: ScoreStore,
  day: string,
  tables: readonly DailyTable[],
): Promise<DayResult> {
  const results = await Promise.all(tables.map(async ({ id, level }) => {
    const best = await scores.best(id), medal = medalFor(goalsOn(level), best.apples);
    return { ...best, day, table: id, tries: await scores.tries(id), medal };
  }));
  return results.reduce((a, b) => ({ ...a.score > b.score ? a : b, tries: a.tries + b.tries }));
}
