import type { VNode } from "preact";
import type { Look } from "../draw/looks/look.ts";
import { Drawing } from "./icon.tsx";

/** So many twists are explained in full. More are only named. */
const MAX_EXPLAINED = 3;

/** The twists of a game, each with its icon. */
export function TwistList({ looks }: { looks: readonly Look[] }): VNode | null {
  const isBrief = looks.length > MAX_EXPLAINED;
  if (looks.length === 0) return null;
  return (
    <ul class={isBrief ? "twist-list brief" : "twist-list"}>
      {looks.map(({ name, blurb, icon }) => (
        <li key={name}>
          <Drawing path={icon} />
          {isBrief ? <span class="name">{name}</span> : blurb}
        </li>
      ))}
    </ul>
  );
}
