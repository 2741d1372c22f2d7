import type { ComponentChildren, VNode } from "preact";
import { figureOf, type Score } from "../../model/scores/high_scores.ts";

interface TopTenProps {
  rows: readonly Score[];
  /** The id of the row to highlight. */
  own: string | undefined;
  /** What stands in that row in place of its name. */
  children?: ComponentChildren;
}

/** A table's names and figures, and nothing else. */
export function TopTen({ rows, own, children }: TopTenProps): VNode {
  return (
    <ol class="top-ten">
      {rows.map((row) => (
        <li key={row.id} aria-current={row.id === own || undefined}>
          {row.id === own && children || <bdi>{row.name}</bdi>}
          {row.paused && <mark>paused</mark>}
          {row.speed === "extra-slow" && !row.time && <mark title="Extra-slow">slow</mark>}
          <b>{figureOf(row)}</b>
        </li>
      ))}
    </ol>
  );
}
