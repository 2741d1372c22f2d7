import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { IconButton } from "../../components/icon.tsx";
import type { Needs } from "../../state/stores.ts";

/** The messages that wait for the player. While a snake moves they are hidden, and hold still. */
export function NoticeList({ notices, current }: Needs<"notices" | "current">): VNode {
  const latest = notices.byTopic.value;
  const shown = useRef(latest);
  // Notices take room from the board, which must not change size in mid-game.
  if (!current.state.value.game.session.isLive) shown.current = latest;
  return (
    <div class="notices" aria-live="assertive">
      {[...shown.current].map(([topic, { text, action }]) => {
        const act = (): void => {
          notices.dismiss(topic);
          action?.[1]();
        };
        return (
          <div class="notice" key={topic}>
            <p>{text}</p>
            {action && <button type="button" onClick={act}>{action[0]}</button>}
            <IconButton icon="close" label="Dismiss" onClick={() => notices.dismiss(topic)} />
          </div>
        );
      })}
    </div>
  );
}

/** What only a screen reader hears. */
export function LiveRegion({ announcer }: Needs<"announcer">): VNode {
  return <p class="unseen" id="announcer" role="status">{announcer.text.value}</p>;
}
