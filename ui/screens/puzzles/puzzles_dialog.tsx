import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Puzzle } from "../../../levels/puzzles/chapters.ts";
import type { Level } from "../../../model/levels/level.ts";
import { countMoves } from "../../../model/rules/puzzle/moves.ts";
import { Dialog } from "../../components/dialog.tsx";
import { useRefreshed } from "../../components/hooks.ts";
import { IconButton } from "../../components/icon.tsx";
import { Thumbnail, usePalettes } from "../../components/thumbnail.tsx";
import type { Needs } from "../../state/stores.ts";
import { Stars } from "./stars.tsx";

/** Picks a puzzle: one that is solved, one of the next few, or one of the player's own. */
export function PuzzlesDialog(
  { puzzle, puzzles, levels, navigation }: Needs<"puzzle" | "puzzles" | "levels" | "navigation">,
): VNode {
  const hasArrived = ![useRefreshed(puzzles.tries), useRefreshed(levels.list)].includes(false);
  const palettes = usePalettes();
  const { open, saved, fromFiles, builtIn, chapters } = puzzles;
  const playing = puzzle.state.value;
  const own = [...saved, ...fromFiles];
  // They go when the window closes, so that it can be undone until then.
  const unwanted = useSignal<readonly Level[]>([]);
  useEffect(() => () => unwanted.peek().forEach((level) => puzzles.forget(level)), []);
  const inPlay = navigation.screen.value === "puzzle" ? playing?.level : undefined;
  const latest = inPlay ?? puzzles.inHand;
  const current = latest
    ? [...builtIn, ...own].find(({ level }) => puzzles.isSame(level, latest))?.level
    : (open[0] ?? builtIn[0]).level;

  const tile = (one: Puzzle): VNode => {
    const { level } = one;
    const { stars, best, inHand } = puzzles.standingOn(level);
    const { par } = puzzles.puzzleOf(level);
    const isLocked = !best && !inHand && !open.includes(one) && !own.includes(one) &&
      level !== current;
    const figures = [
      best && `Best ${countMoves(best.moves)}`,
      par && `${best ? "par" : "Par"} ${par}`,
    ]
      .filter(Boolean).join(", ");
    const others = unwanted.value.filter((other) => !puzzles.isSame(other, level));
    const isUnwanted = others.length < unwanted.value.length;
    const made = countMoves(inHand?.moves ?? "");
    const captionOf = (): string => {
      if (isLocked) return "Not open yet";
      if (isUnwanted) return "Removed";
      return figures || (inHand ? "No known solution" : "Not tried");
    };
    return (
      <div>
        <button
          type="button"
          disabled={isLocked || isUnwanted}
          aria-current={level === current}
          autofocus={level === current}
          onClick={() => puzzle.open(level)}
        >
          <Thumbnail level={level} palettes={palettes} world={puzzles.worldOf(level)} />
          <span class="name">{level.name}</span>
          <small>{captionOf()}</small>
          {made > 0 && <b class="in-hand">In hand, move {made}</b>}
          <Stars earned={stars} />
        </button>
        {fromFiles.includes(one) && !(inPlay && level === current) && (
          <IconButton
            icon={isUnwanted ? "undo" : "close"}
            label={`${isUnwanted ? "Keep" : "Remove"} ${level.name}`}
            onClick={() => unwanted.value = isUnwanted ? others : [...others, level]}
          />
        )}
      </div>
    );
  };
  const section = (title: string, list: readonly Puzzle[]): VNode => (
    <>
      <h3>
        {title}{" "}
        <small>
          {puzzles.starsOn(list)} of {2 * list.length} stars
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
        No clock: eat every apple, then reach the flag. Solving one opens another in its chapter. A
        second star is for par with no hint.
      </p>
      {own.length > 0 && section("Yours", own)}
      {chapters.map(({ title, puzzles }) => section(title, puzzles))}
    </Dialog>
  );
}
