import type { VNode } from "preact";
import { Swatch } from "./swatch.tsx";

/** Each seat's name, snake and rounds won. */
export function Standings({ rows }: { rows: readonly { name: string; wins: number }[] }): VNode {
  return (
    <ul class="standings">
      {rows.map(({ name, wins }, seat) => (
        <li key={seat} title={name}>
          <small aria-hidden="true">
            {name.replace(/^(P)layer (?=\d$)|^(C)omputer (?=\d$)/, "$1$2")}
          </small>
          <Swatch seat={seat} />
          <span class="unseen">{name}, rounds won:</span>
          <b>{wins}</b>
        </li>
      ))}
    </ul>
  );
}
