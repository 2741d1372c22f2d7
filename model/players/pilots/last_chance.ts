import { type Direction, DIRECTIONS, opposite } from "../../base/geometry.ts";
import { POSITION, type Position } from "../../game/position.ts";
import type { Replay } from "../../matches/match.ts";
import { Playback, playReplay } from "../../replays/playback.ts";

/** How far back a way out is looked for, and how many steps past the death it must last at most. */
const LOOK_BACK = 60;
const OUTLAST = 30;

/** The steps that the search from one position may try. */
const BUDGET = 2000;

/**
 * The last step of a one-round replay at which a seat that crashed still had a way to live on, had the
 * others moved as they did. Undefined if it did not crash, or none is found.
 */
export function lastChance(replay: Replay, seat: number): number | undefined {
  const playback = new Playback(replay);
  const { game } = playback.match;
  const earlier: Position[] = [];
  const { death, length } = playReplay(replay).game.snakes[seat];
  if (!death || death.cause === "forfeit") return undefined;
  for (; game.tick < death.tick; playback.step()) {
    if (game.tick >= death.tick - LOOK_BACK) earlier.push(game[POSITION].copy());
  }
  const turns = replay.turns.map((own) =>
    new Map(own.map(({ step, direction }) => [step, direction]))
  );
  const goal = death.tick + Math.min(length, OUTLAST);
  let tries = 0;
  const lasts = (position: Position): boolean =>
    position.tick >= goal || position.status === "won" || waysFor(position, seat).some((way) => {
      if (++tries > BUDGET) return false;
      const next = position.copy();
      next.snakes.forEach((snake, other) => {
        const theirs = position.tick < replay.steps
          ? turns[other].get(position.tick)
          : waysFor(position, other)[0];
        snake.turn(
          other === seat ? way : theirs ?? snake.intent,
          game.ruleSet.reversing === "judged",
        );
      });
      next.step();
      return !next.snakes[seat].death && lasts(next);
    });
  return earlier.findLast((position) => {
    tries = 0;
    return lasts(position);
  })?.tick;
}

/** The ways that a snake may survive: a free cell first, and of those the one nearest to an apple. */
function waysFor(position: Position, seat: number): Direction[] {
  const { board, foods, snakes } = position;
  const cost = (way: Direction): number => {
    const cell = board.next(snakes[seat].head, way);
    return position.isFree(cell)
      ? Math.min(board.size, ...foods.map((food) => board.distance(cell, food.cell)))
      : 2 * board.size;
  };
  const isOpen = (way: Direction): boolean => board.isOpen(board.next(snakes[seat].head, way));
  const { heading, length } = snakes[seat];
  return DIRECTIONS.filter((way) => isOpen(way) && (way !== opposite(heading) || length === 1))
    .sort((a, b) => cost(a) - cost(b));
}
