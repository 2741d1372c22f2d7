import type { VNode } from "preact";

/** Whether this browser has the newest things that the page uses. The styles test for the first too. */
export function isNewEnough(): boolean {
  return CSS.supports("color", "light-dark(red, red)") && "Segmenter" in Intl;
}

/** What an older browser shows in place of the game. */
export function TooOld(): VNode {
  return (
    <p class="too-old">
      This browser is too old for Snake, which needs Chrome or Edge 123, Firefox 125, or Safari
      17.5.
    </p>
  );
}
