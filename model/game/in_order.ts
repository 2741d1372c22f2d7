import type { Stage } from "./position.ts";

const skip: Stage = () => {};

/**
 * The stage that runs a list of others, until the game ends. It is not a loop, because the engine
 * inlines a call only where it keeps meeting one function: a loop makes Classic half as slow again.
 */
export function inOrder([first, second = skip, third = skip, ...rest]: readonly Stage[]): Stage {
  const last = rest.length > 1 ? inOrder(rest) : rest[0] ?? skip;
  return (position) => {
    first(position);
    if (position.status === "playing") second(position);
    if (position.status === "playing") third(position);
    if (position.status === "playing") last(position);
  };
}
