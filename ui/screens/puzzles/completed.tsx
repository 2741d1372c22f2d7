import type { VNode } from "preact";
import type { Chapter } from "../../../levels/puzzles/chapters.ts";
import { Icon } from "../../components/icon.tsx";
import type { Needs } from "../../state/stores.ts";
import { Stars } from "./stars.tsx";

/** The card for a chapter that has just been finished, with the stars of each of its puzzles. */
export function Completed({ puzzles, chapter }: Needs<"puzzles"> & { chapter: Chapter }): VNode {
  return (
    <div class="completed result" role="status">
      <p class="new-best">
        <Icon name="crown" /> {chapter.title}: complete!
      </p>
      <div class="row" aria-hidden="true">
        {chapter.puzzles.map(({ level }, at) => (
          <span key={level.name} style={{ "--share": at / chapter.puzzles.length }}>
            <Stars earned={puzzles.standingOn(level).stars} />
          </span>
        ))}
      </div>
      <b>{puzzles.starsOn(chapter.puzzles)} of {2 * chapter.puzzles.length} stars</b>
    </div>
  );
}
