import { useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import type { Needs } from "../../state/stores.ts";

interface MarginProps extends Needs<"current" | "navigation"> {
  label: string;
  children: ComponentChildren;
}

/** A column beside the board on a wide screen. It keeps its room whatever it holds, and fades during play. */
export function Margin({ current, navigation, label, children }: MarginProps): VNode {
  const isQuiet = useComputed(() => {
    const { phase } = current.state.value;
    return phase === "playing" || phase === "countdown" || phase === "between";
  }).value;
  return (
    <section class="margin" aria-label={label} inert={isQuiet}>
      {navigation.screen.value === "game" && children}
    </section>
  );
}
