import type { VNode } from "preact";

/** What is left after Quit. */
export function Stopped(): VNode {
  return (
    <div class="screen stopped">
      <h2>Snake has stopped</h2>
      <p>You can close this tab.</p>
    </div>
  );
}
