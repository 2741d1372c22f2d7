import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { dailyGame } from "../../../levels/daily_games.ts";
import { worldOf, WORLDS } from "../../../levels/worlds.ts";
import { WORLD_LENGTH } from "../../../model/matches/modes/campaign/rules_3.ts";
import { raceBest, type RaceStores } from "../../commands/another_go.ts";
import { Icon } from "../../components/icon.tsx";
import { MedalIcon, MedalRow } from "../../components/medal.tsx";
import { TopTen } from "../../components/top_ten.tsx";
import { daily, describeDailies, describeRules } from "../../modes/daily.ts";
import type { Needs } from "../../state/stores.ts";
import { describeProgress } from "./activities.ts";
import { Margin } from "./margin.tsx";

const ROWS_SHOWN = 5;

/** Where the player stands: on this table, in today's Daily, and in the campaign. */
export function ProgressMargin(
  stores: RaceStores & Needs<"navigation" | "achievements" | "progress">,
): VNode {
  return (
    <Margin {...stores} label="Your progress">
      <BestScores {...stores} />
      <Today {...stores} />
      <Campaign {...stores} />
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
  if (table === null) return null;
  return (
    <div class="panel">
      <h2>Best {isTimed ? "times" : "scores"}</h2>
      {goals && <MedalRow goals={goals} apples={scores.ownBest.value?.apples ?? 0} />}
      {rows.length === 0 ? <small>None yet.{!isTimed && " One apple is enough."}</small> : (
        <>
          <TopTen rows={rows} own={own} />
          <button type="button" onClick={() => raceBest(stores)}>
            <Icon name="ghost" /> Race it <kbd>B</kbd>
          </button>
        </>
      )}
    </div>
  );
}

function Today(
  { achievements, current, navigation }: Needs<"achievements" | "current" | "navigation">,
): VNode {
  const today = achievements.today.value;
  const setup = useMemo(() => dailyGame(today), [today]);
  const dailies = achievements.dailies.value;
  const [level] = setup.levels;
  const medal = achievements.todaysResult?.medal;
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
        {dailies && describeDailies(dailies) || "The past month"}
      </button>
    </div>
  );
}

function Campaign({ progress, navigation }: Needs<"progress" | "navigation">): VNode {
  const cleared = progress.cleared.value ?? 0;
  return (
    <button type="button" class="panel journey" onClick={() => navigation.open("campaign")}>
      <b>Your campaign</b>
      <span class="pips" aria-hidden="true">
        {WORLDS.map(({ name, stages }, world) => (
          <span key={name} data-world={name}>
            {stages.map((_, index) => (
              <i key={index} class={world * WORLD_LENGTH + index < cleared ? "done" : undefined} />
            ))}
          </span>
        ))}
      </span>
      <small>{describeProgress(cleared)}</small>
    </button>
  );
}
