import { DIRECTIONS, opposite } from "../../base/geometry.ts";
import type { GameView } from "../../rules/game_manager.ts";

/** It looks only among so few free cells, and at so many positions. */
const MAX_FREE_CELLS = 12;
const MAX_POSITIONS = 5000;

interface Node {
  readonly cell: number;
  readonly before: Node | undefined;
  readonly moves: number;
  /** The cells of today's body that the tail has left. */
  readonly left: number;
  /** The growth still to come. */
  readonly owed: number;
  readonly free: readonly number[];
  readonly hasEaten: boolean;
}

/**
 * When the next apple brings enough growth to fill the board: a route that eats it and then covers
 * every free cell, if one is found. The tail stays put from that bite on, so no later apple matters.
 */
export function finishingRoute(game: GameView, cells: Int32Array): number[] | undefined {
  const { board, tick, foods, rules, snakes: [snake] } = game;
  const gaps = cells.length - snake.length;
  if (gaps > Math.min(MAX_FREE_CELLS, snake.owed + rules.growth)) return undefined;
  const body = snake.cells().reverse();
  const behind = board.next(snake.head, opposite(snake.heading));
  const timeLeft = Math.min(...foods.map(({ expiresAt }) => expiresAt - tick));
  const free = [...cells.filter((cell) => game.isFree(cell))];
  const seen = new Set<string>();
  const queue: Node[] = [
    {
      cell: snake.head,
      before: undefined,
      moves: 0,
      left: 0,
      owed: snake.owed,
      free,
      hasEaten: snake.owed >= gaps,
    },
  ];
  for (const node of queue) {
    if (node.free.length === 0) return routeTo(node);
    if (queue.length > MAX_POSITIONS) break;
    if (node.left >= body.length - 1 || !node.hasEaten && node.moves >= timeLeft) continue;
    for (const way of DIRECTIONS) {
      const cell = board.next(node.cell, way);
      const tail = body[node.left];
      const hasEaten = node.hasEaten || foods.some((food) => food.cell === cell);
      const grows = hasEaten || node.owed > 0;
      const canEnter = node.free.includes(cell) || cell === tail && !grows && rules.tailIsFree;
      if (!canEnter || cell === (node.before?.cell ?? behind)) continue;
      const free = (grows ? node.free : [...node.free, tail]).filter((other) => other !== cell);
      const left = node.left + Number(!grows);
      const key = `${cell} ${left} ${hasEaten} ${free.sort()}`;
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push({
        cell,
        before: node,
        moves: node.moves + 1,
        left,
        owed: node.owed - 1,
        free,
        hasEaten,
      });
    }
  }
}

function routeTo(end: Node): number[] {
  const route: number[] = [];
  for (let node = end; node.before; node = node.before) route.push(node.cell);
  return route.reverse();
}
