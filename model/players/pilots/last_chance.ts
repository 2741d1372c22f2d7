import { type Direction, DIRECTIONS, opposite } from "../../base/geometry.ts";
import { POSITION, type Position } from "../../game/position.ts";
import { opensOnMove } from "../../game/rules.ts";
import type { Replay } from "../../matches/match.ts";
import { Playback, playReplay } from "../../replays/playback.ts";

/** How far back a way out is looked for, and how many steps past the death it must last at most. */
const LOOK_BACK = 60;
const OUTLAST = 30;

/** One search goes on from a cell at a step only so often, so that it soon tries routes that really differ. */
const VISITS = 3;

/** The steps that may be tried for one death. */
const BUDGET = 50_000;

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
  const after = (position: Position, way: Direction): Position => {
    const next = position.copy();
    next.snakes.forEach((snake, other) => {
      if (snake.death) return;
      const theirs = (): Direction | undefined =>
        position.tick < replay.steps
          ? turns[other].get(position.tick)
          : waysFor(position, other)[0];
      const chosen = other === seat ? way : theirs() ?? snake.intent;
      snake.intend(chosen, game.ruleSet.reversing === "judged");
    });
    next.step();
    return next;
  };
  let tries = 0;
  const visits = new Map<number, number>();
  const lasts = (position: Position): boolean => {
    if (position.snakes[seat].death) return false;
    if (position.tick >= goal || position.status === "won") return true;
    const key = position.tick * game.board.size + position.snakes[seat].head;
    visits.set(key, (visits.get(key) ?? 0) + 1);
    if (visits.get(key)! > VISITS) return false;
    // A twist may let a snake out of any trap.
    if (game.twists.length === 0 && isShutIn(position, seat, goal - position.tick)) return false;
    return waysFor(position, seat).some((way) => ++tries <= BUDGET && lasts(after(position, way)));
  };
  return earlier.findLast((position) => {
    visits.clear();
    return lasts(position);
  })?.tick;
}

/** Whether a snake will have used up its room within some moves, before any body beside that room has left. */
function isShutIn(position: Position, seat: number, moves: number): boolean {
  const { board, rules, snakes } = position;
  const opensAt = new Map<number, number>();
  for (const snake of snakes.filter(({ death }) => !death)) {
    for (let index = snake.length - 1; index >= Math.max(0, snake.length - moves); index--) {
      opensAt.set(snake.at(index), opensOnMove(snake, index, rules));
    }
  }

  const room = new Set([snakes[seat].head]);
  let firstOpening = Infinity;
  for (const cell of room) {
    if (room.size > moves) return false;
    for (const way of DIRECTIONS) {
      const next = board.next(cell, way);
      if (position.isFree(next)) room.add(next);
      else firstOpening = Math.min(firstOpening, opensAt.get(next) ?? Infinity);
    }
  }
  return firstOpening > room.size;
}

/** The ways that a snake may survive: a free cell first, and of those the one that wastes the least room. */
function waysFor(position: Position, seat: number): Direction[] {
  const { board, snakes } = position;
  const { head, heading, length } = snakes[seat];
  const cost = (way: Direction): number => {
    const cell = board.next(head, way);
    const exits = DIRECTIONS.filter((side) => position.isFree(board.next(cell, side))).length;
    if (!position.isFree(cell)) return 9;
    return (exits || 4) + (position.isEmpty(cell) ? 0 : 4);
  };
  const isOpen = (way: Direction): boolean => board.isOpen(board.next(head, way));
  return DIRECTIONS.filter((way) => isOpen(way) && (way !== opposite(heading) || length === 1))
    .sort((a, b) => cost(a) - cost(b));
}
