// Keeps a game from starting that could not be checked, and so stored, once it had gone on for long.
import type { Setup } from "../matches/modes/mode.ts";
import { AMOUNTS } from "../rules/twists/variant.ts";
import { workLimitOf } from "./playback.ts";
import { workOfStep } from "./step_work.ts";

/** The steps in two hours at Turbo. */
const LONG_GAME_STEPS = 131_000;
/** A crowded board, late in a game, costs more than the start does. */
const MARGIN = 2;
/** Battlesnake's own boards are far smaller. */
const LARGE_BOARD = 2500;

/** Why a long game on a setup would be too much work to check, if it would. What the page offers never is. */
export function whyTooCostly(setup: Setup): string | undefined {
  const { apples = 1 } = setup.variant ?? {};
  const [{ width, height }] = setup.levels;
  const isLarge = setup.ruleSet !== undefined && width * height > LARGE_BOARD;
  if (apples <= Math.max(...AMOUNTS) && !isLarge) return undefined;
  const allowed = workLimitOf(setup) / LONG_GAME_STEPS / MARGIN;
  if (workOfStep(setup, allowed) <= allowed) return undefined;
  return isLarge
    ? `A long game by these rules on ${width}x${height} would be too much work to store. Choose a smaller board.`
    : `A long game with ${apples} apples on this board would be too much work to check and store. Choose fewer apples or twists.`;
}
