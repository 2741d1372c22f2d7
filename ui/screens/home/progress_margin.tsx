import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { dailyGame } from "../../../levels/daily_games.ts";
import { worldOf } from "../../../levels/worlds.ts";
import { raceBest, type RaceStores } from "../../commands/another_go.ts";
import { Icon } from "../../components/icon.tsx";
import { MedalIcon, MedalRow } from "../../components/medal.tsx";
import { TopTen } from "../../components/top_ten.tsx";
import { daily, describeDailies, describeRules } from "../../modes/daily.ts";
import type { Needs } from "../../state/stores.ts";
import { Margin } from "./margin.tsx";
import { ProgressCard } from "./progress_card.tsx";
import type { SummaryStores } from "./summary.ts";

const ROWS_SHOWN = 5;

/** Where the player stands: on this table, in today's Daily, and in all. Each card waits until it has something to say. */
export function ProgressMargin(
  stores: RaceStores & SummaryStores,
): VNode {
  return (
    <Margin {...stores} label="Your progress">
      <BestScores {...stores} />
      <Today {...stores} />
      <ProgressCard {...stores} />
    </Margin>
  );
}

function BestScores(stores: RaceStores): VNode | null {
  const { scores, current } = stores;
  const table = scores.own.value;
  const { mode, match } = current.main.value;
  const goals = useMemo(() => mode.goals?.(match), [match]);
  const own = scores.latestEnd.value?.places.find((place) => place.table.id === table?.id)?.id;
  const rank = (table?.rows.findIndex(({ id }) => id === own) ?? 0) + 1;
  const rows = table?.rows.slice(0, Math.max(ROWS_SHOWN, rank)) ?? [];
  const isTimed = mode.name === "sprint";
  if (rows.length === 0) return null;
  return (
    <div class="panel">
      <h2>Best {isTimed ? "times" : "scores"}</h2>
      {goals && <MedalRow goals={goals} apples={scores.ownBest.value?.apples ?? 0} />}

      <TopTen rows={rows} own={own} />
      <button type="button" onClick={() => raceBest(stores)}>
        <Icon name="ghost" /> Race it <kbd>B</kbd>
      </button>
    </div>
  );
}

function Today(
  { achievements, current, navigation }: Needs<"achievements" | "current" | "navigation">,
): VNode | null {
  const today = achievements.today.value;
  const setup = useMemo(() => dailyGame(today), [today]);
  const dailies = achievements.dailies.value;
  const [level] = setup.levels;
  const medal = achievements.todaysResult?.medal;
  if (!dailies?.days.length) return null;
  return (
    <div class="panel">
      <h2>Today</h2>
      <button
        type="button"
        class="poster"
        data-world={worldOf(level)}
        onClick={() => current.start(daily)}
      >
        <span>
          <b class="name">{level.name}</b>
          <small>{describeRules(setup)}</small>
        </span>
        {medal ? <MedalIcon medal={medal} /> : <Icon name="play" />}
      </button>
      <button type="button" class="link" onClick={() => navigation.open("daily")}>
        <Icon name="calendar" />
        {describeDailies(dailies) || "The past month"}
      </button>
    </div>
  );
}
