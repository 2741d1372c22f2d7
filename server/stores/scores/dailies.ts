import { dailyGame, gamesOfDay } from "../../../levels/daily_games.ts";
import { levelNamed } from "../../../levels/level_names.ts";
import { goalsOn, type Medal, medalFor } from "../../../levels/medals.ts";
import { addDays } from "../../../model/base/calendar.ts";
import type { Level } from "../../../model/levels/level.ts";
import { tableOf } from "../../../model/scores/table_id.ts";
import type { ScoreStore } from "./score_store.ts";

/** How the Daily went on one day. */
export interface DayResult {
  /** The points of its best game. */
  readonly score: number;
  /** That game's apples. */
  readonly apples: number;
  /** The most apples of any try, which earn the medal. */
  readonly mostApples: number;

  readonly day: string;
  readonly table: string;
  readonly tries: number;
  readonly medal?: Medal;
}

/** How far back the results of the Daily go. */
export const DAYS_SHOWN = 31;

/** Where the player stands in the Daily on one day. */
export interface Dailies {
  /** The days in a row that have been played, up to that day or the one before. */
  readonly streak: number;
  /** The tries on that day. */
  readonly tries: number;
  readonly days: readonly DayResult[];
  /** The result of the game that is offered on that day. */
  readonly today?: DayResult;
}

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
  const { id } = (await tableOf(dailyGame(today)))!;
  return {
    streak,
    tries: await scores.tries(id),
    days,
    today: days.find(({ table }) => table === id),
  };
}

interface DailyTable {
  readonly id: string;
  readonly level: Level;
}

/** The tables of a day's games. Any other is on a level of someone's own choosing. */
function trueTables(day: string): Promise<DailyTable[]> {
  return Promise.all(
    gamesOfDay(day).map(async (setup) => ({
      id: (await tableOf(setup))!.id,
      level: levelNamed(setup.levels[0].name)!,
    })),
  );
}

async function resultOn(
  scores: ScoreStore,
  day: string,
  { id, level }: DailyTable,
): Promise<DayResult> {
  const [{ score, apples }] = (await scores.table(id))!.rows;
  const mostApples = (await scores.best(id)).apples;
  const medal = medalFor(goalsOn(level), mostApples);
  return {
    score,
    apples,
    mostApples,
    day,
    table: id,
    tries: await scores.tries(id),
    medal,
  };
}
