import type { VNode } from "preact";
import type { Shell } from "../shell.ts";
import { IconButton } from "./icon.tsx";

/** The messages that wait for the player. They step aside while a snake is moving. */
export function Notices({ shell }: { shell: Shell }): VNode {
  return (
    <div class="notices" aria-live="assertive">
      {[...shell.notices].map(([topic, { text, action }]) => {
        const dismiss = (): void => shell.notify(topic, undefined);
        return (
          <div class="notice" key={topic}>
            <p>{text}</p>
            {action && (
              <button
                type="button"
                onClick={() => {
                  dismiss();
                  action[1]();
                }}
              >
                {action[0]}
              </button>
            )}
            <IconButton icon="close" label="Dismiss" onClick={dismiss} />
          </div>
        );
      })}
    </div>
  );
}
