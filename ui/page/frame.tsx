import type { VNode } from "preact";

/** The static part of the page, with a place for each island. */
export function Frame({ islands }: { islands: Partial<Record<string, VNode>> }): VNode {
  return (
    <>
      <main>
        <h1 class="unseen">Snake</h1>
        <div class="screen game">
          <div data-island="bar">{islands.bar}</div>
          <div class="stage">
            <div data-island="play">{islands.play}</div>
            <div data-island="board">{islands.board}</div>
            <div data-island="progress">{islands.progress}</div>
          </div>
        </div>
        <div data-island="screen">{islands.screen}</div>
        <div data-island="notices">{islands.notices}</div>
        <div data-island="announcer">{islands.announcer}</div>
      </main>
      <div data-island="dialog">{islands.dialog}</div>
    </>
  );
}
