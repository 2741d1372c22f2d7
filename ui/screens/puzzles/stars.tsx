import type { VNode } from "preact";
import { Icon } from "../../components/icon.tsx";

/** A puzzle's two stars, of which so many are earned. */
export function Stars({ earned }: { earned: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={`${earned} of 2 stars`} data-earned={earned}>
      <Icon name="star" />
      <Icon name="star" />
    </span>
  );
}
