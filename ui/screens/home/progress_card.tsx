import type { VNode } from "preact";
import { Icon } from "../../components/icon.tsx";
import { medalWithinReach, nextThing, progressOf, type SummaryStores } from "./summary.ts";

/** All that the player has achieved, and the way on. It is not there until there is something. */
export function ProgressCard(stores: SummaryStores): VNode | null {
  const rows = progressOf(stores).filter(({ done }) => done > 0);
  const streak = stores.achievements.dailies.value?.streak ?? 0;
  const hasNews = rows.length > 0 || streak > 0 || stores.puzzles.inHand ||
    medalWithinReach(stores);
  if (!hasNews) return null;
  const [words, go] = nextThing(stores) ?? [];
  return (
    <div class="panel progress">
      <h2>Progress</h2>
      {rows.map(({ label, done, total }) => (
        <label key={label}>
          {label} <b>{done === total && <Icon name="crown" />}{done}/{total}</b>
          <progress value={done} max={total} />
        </label>
      ))}
      {streak > 0 && (
        <p>
          Daily streak <b>{streak}</b>
        </p>
      )}
      {go && (
        <button type="button" onClick={go}>
          <b>Continue</b>
          <small>{words}</small>
        </button>
      )}
    </div>
  );
}
