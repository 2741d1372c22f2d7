import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { dailyGame } from "../../../levels/daily_games.ts";
import { goalsOn } from "../../../levels/medals.ts";
import { addDays } from "../../../model/base/calendar.ts";
import { capitalised, count, grouped } from "../../../model/base/text.ts";
import type { Setup } from "../../../model/matches/modes/mode.ts";
import { linkedOf } from "../../../model/replays/shared.ts";
import { type DayResult, DAYS_SHOWN } from "../../../server/stores/scores/dailies.ts";
import { copying, linkTo } from "../../commands/share.ts";
import { CopyButton } from "../../components/copy_button.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { useRefreshed } from "../../components/hooks.ts";
import { MedalIcon, MedalRow } from "../../components/medal.tsx";
import { Thumbnail, usePalettes } from "../../components/thumbnail.tsx";
import { TwistList } from "../../components/twist_list.tsx";
import { looksOf } from "../../draw/looks/looks.ts";
import { daily, dailyLine, describeDailies, longDate } from "../../modes/daily.ts";
import type { Needs } from "../../state/stores.ts";

/** Today's game, the streak, and the past month's results. */
export function DailyDialog(
  stores: Needs<"achievements" | "current" | "navigation" | "notices" | "connection" | "replay">,
): VNode {
  const { achievements: { today, dailies }, current, navigation } = stores;
  const setup = useMemo(() => dailyGame(today.value), [today.value]);
  const [level] = setup.levels;
  const results = new Map(dailies.value?.days.map((result) => [result.day, result]));
  const best = stores.achievements.todaysResult;
  const share = best && copying(stores, "Copy result", () => lineWithLink(stores, setup, best));
  if (!best) results.delete(today.value);
  const days = Array.from(
    { length: DAYS_SHOWN },
    (_, i) => addDays(today.value, i + 1 - DAYS_SHOWN),
  );
  const close = (): void => navigation.closeDialog();
  useRefreshed(dailies);
  const footer = (
    <>
      <p class="lead">Try as often as you like. Your best counts.</p>
      {share && <CopyButton {...share} />}
      <button type="button" class="primary" autofocus onClick={() => current.start(daily)}>
        Play
      </button>
    </>
  );
  return (
    <Dialog title="Daily" footer={footer} problem={dailies.problem} onClose={close}>
      <div class="today">
        <Thumbnail key={level.name} level={level} palettes={usePalettes()} />
        <div>
          <h3 class="name">{level.name} · {capitalised(setup.speed)}</h3>
          <TwistList
            looks={looksOf({ twists: setup.variant?.twists?.map((name) => ({ name })) ?? [] })}
          />
          <MedalRow goals={goalsOn(level)!} apples={best?.mostApples ?? 0} />
          <b>{dailies.value && describeDailies(dailies.value)}</b>
        </div>
      </div>
      <ol class="month" aria-label="The past month">
        {days.slice(0, 7).map((day) => (
          <li key={`weekday ${day}`} class="weekday" aria-hidden="true">
            {new Date(`${day}T12:00`).toLocaleDateString(undefined, { weekday: "short" })}
          </li>
        ))}
        {days.map((day) => (
          <li key={day} aria-current={day === today.value ? "date" : undefined}>
            <Day
              day={day}
              result={results.get(day)}
              onOpen={(table) => navigation.open("scores", table)}
            />
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

function Day(
  { day, result, onOpen }: { day: string; result?: DayResult; onOpen(table: string): void },
): VNode {
  const date = <time dateTime={day}>{Number(day.slice(-2))}</time>;
  if (!result) return date;
  const { score, apples, medal, table } = result;
  return (
    <button
      type="button"
      title={`${longDate(day)}: ${count(score, "point")}, ${count(apples, "apple")}`}
      onClick={() => onOpen(table)}
    >
      {date}
      {medal && <MedalIcon medal={medal} />}
      <b>{grouped(score)}</b>
    </button>
  );
}

/** The day's line, and a link to its best game if that can be had. */
async function lineWithLink(
  { connection, replay }: Needs<"connection" | "replay">,
  setup: Setup,
  best: DayResult,
): Promise<string> {
  const line = dailyLine(setup, best, best.mostApples);
  try {
    const table = await connection.api.call("GET /api/tables/:table", {
      params: { table: best.table },
    });
    return `${line} ${await linkTo(linkedOf(await replay.fetch([best.table, table!.rows[0].id])))}`;
  } catch {
    return line;
  }
}
