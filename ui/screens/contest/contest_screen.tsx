import type { VNode } from "preact";
import { count, grouped } from "../../../model/base/text.ts";
import type { ContestNews } from "../../../server/api/protocol.ts";
import { Icon } from "../../components/icon.tsx";
import type { Needs } from "../../state/stores.ts";
import { CrossTable } from "./cross_table.tsx";
import { ShownGameView } from "./shown_game.tsx";

/** A contest, for a projector: its standings and pairings, beside a game or the winners. */
export function ContestScreen(stores: Needs<"contest" | "frames" | "replay">): VNode {
  const { contest } = stores;
  const news = contest.news.value;
  if (!news) {
    return (
      <div class="screen contest">
        <h2>Waiting for the contest…</h2>
      </div>
    );
  }
  const { title, played, games, isRunning, secondsLeft } = news;
  const ending = played === games ? "Final standings" : "Partial standings";
  return (
    <div class="screen contest">
      <header>
        <h2>
          {isRunning ? "Standings" : ending}
        </h2>
        <span>
          {title}
          {news.standings.some(({ forfeits }) => forfeits > 0) && " · ✕ marks forfeits"}
        </span>
        {isRunning && <progress aria-label="Games played" max={games} value={played} />}
        <span class="count">
          {played < games && `${grouped(played)} of `}
          {count(games, "game")}
          {isRunning && secondsLeft !== undefined && ` · ${describeWait(secondsLeft)} left`}
        </span>
      </header>
      <CrossTable
        news={news}
        pairing={contest.pairing.value}
        onChoose={(bot, rival) => contest.choose(bot, rival)}
      />
      <ShownGameView {...stores} names={news.names}>
        {isRunning ? <p>Waiting for a game to end…</p> : <Winners news={news} />}
      </ShownGameView>
    </div>
  );
}

function describeWait(seconds: number): string {
  if (seconds > 90) return `about ${count(Math.round(seconds / 60), "minute")}`;
  return `about ${5 * Math.ceil(seconds / 5)} seconds`;
}

function Winners({ news: { standings, names } }: { news: ContestNews }): VNode {
  return (
    <>
      <ol class="winners">
        {standings.filter(({ rank }) => rank <= 3).slice(0, 6).map(({ bot, rank, points }) => (
          <li key={bot} data-rank={rank}>
            <span class="rank">{rank === 1 ? <Icon name="crown" /> : rank}</span>
            <b>{names[bot]}</b>
            <span>{points.toFixed(1)}</span>
          </li>
        ))}
      </ol>
      <p>Click a result to play its games.</p>
    </>
  );
}
