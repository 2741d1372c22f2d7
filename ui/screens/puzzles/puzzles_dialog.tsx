import type { VNode } from "preact";
import type { Puzzle } from "../../../levels/puzzles/chapters.ts";
import { Dialog } from "../../components/dialog.tsx";
import { useRefreshed } from "../../components/hooks.ts";
import { Thumbnail, usePalettes } from "../../components/thumbnail.tsx";
import type { Needs } from "../../state/stores.ts";
import { Stars } from "./stars.tsx";

/** Picks a puzzle: one that is solved, one of the next few, or one of the player's own. */
export function PuzzlesDialog(
  { puzzle, puzzles, levels, navigation }: Needs<"puzzle" | "puzzles" | "levels" | "navigation">,
): VNode {
  const hasArrived = ![useRefreshed(puzzles.tries), useRefreshed(levels.list)].includes(false),
    palettes = usePalettes();
  const { open, own, builtIn, chapters } = puzzles, playing = puzzle.state.value;
  const isPlaying = navigation.screen.value === "puzzle" &&
    builtIn.some(({ level }) => level === playing?.level);
  const current = isPlaying ? playing!.level : (open[0] ?? builtIn[0]).level;

  const tile = (one: Puzzle): VNode => {
    const { level } = one,
      { stars, best, inHand } = puzzles.standingOn(level),
      { par } = puzzles.puzzleOf(level);
    const isLocked = !best && !inHand && !open.includes(one) && !own.includes(one) &&
      level !== current;
    const figures = [best && `Best ${best.moves.length}`, par && `${best ? "par" : "Par"} ${par}`]
      .filter(Boolean).join(", ");
    return (
      <button
        type="button"
        disabled={isLocked}
        aria-current={level === current}
        autofocus={level === current}
        onClick={() => puzzle.open(level)}
      >
        <Thumbnail level={level} palettes={palettes} />
        <span class="name">{level.name}</span>
        <small>{isLocked ? "Not open yet" : figures || "Not tried"}</small>
        <Stars earned={stars} />
      </button>
    );
  };
  const section = (title: string, list: readonly Puzzle[]): VNode => (
    <>
      <h3>
        {title}{" "}
        <small>
          {list.reduce((sum, { level }) => sum + puzzles.standingOn(level).stars, 0)} of{" "}
          {2 * list.length} stars
        </small>
      </h3>
      <div class="levels puzzles">{list.map(tile)}</div>
    </>
  );
  return (
    <Dialog
      title="Puzzles"
      class="wide"
      isLoading={!hasArrived}
      problem={puzzles.tries.problem}
      onClose={() => navigation.closeDialog()}
    >
      <p class="lead">
        No clock: eat every apple, then reach the flag. Solving one opens another. A second star is
        for par with no hint.
      </p>
      {own.length > 0 && section("Yours", own)}
      {chapters.map(({ title, puzzles }) => section(title, puzzles))}
    </Dialog>
  );
}
