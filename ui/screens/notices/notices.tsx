import type { VNode } from "preact";
import { IconButton } from "../../components/icon.tsx";
import type { Needs } from "../../state/stores.ts";

/** The messages that wait for the player. They are hidden while a snake is moving. */
export function NoticeList({ notices }: Needs<"notices">): VNode {
  return (
    <div class="notices" aria-live="assertive">
      {[...notices.byTopic.value].map(([topic, { text, action }]) => {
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
