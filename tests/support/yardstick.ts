// What the expert is measured against: a first attempt at a searching bot. It is alpha-beta over three
// rounds, each a move and a reply, on the real step. It counts territory, and heads for food when short.
import { DIRECTIONS } from "../../model/base/geometry.ts";
import { inOrder } from "../../model/game/in_order.ts";
import { POSITION, Position } from "../../model/game/position.ts";
import { eliminateCrashed } from "../../model/rules/snake/crashes.ts";
import { aim, move } from "../../model/rules/snake/moves.ts";

const ROUNDS = 3;
const WIN = 1e6;

function territory({ board, snakes, foods, isFree, rules, tick }, me) {
  const owner = new Int8Array(board.size).fill(-1);
  const moves = new Int16Array(board.size);
  const queue = [snakes[me].head, snakes[1 - me].head];
  const cells = [0, 0];
  queue.forEach((cell, side) => owner[cell] = side);
  for (const cell of queue) {
    if (owner[cell] === 2) continue;
    cells[owner[cell]]++;
    for (const way of DIRECTIONS) {
      const next = board.next(cell, way);
      if (!isFree(next)) continue;
      if (owner[next] < 0) {
        owner[next] = owner[cell], moves[next] = moves[cell] + 1, queue.push(next);
      } else if (moves[next] === moves[cell] + 1 && owner[next] !== owner[cell]) owner[next] = 2;
    }
  }
  const [own, other] = [snakes[me], snakes[1 - me]];
  const lead = own.length + own.owed - other.length - other.owed;
  const hunger = (tick - own.fedAt) / rules.starvesAfter;
  const toFood = Math.min(40, ...foods.map(({ cell }) => board.distance(own.head, cell)));
  return cells[0] - cells[1] + 8 * Math.min(lead, 2) - toFood * (lead < 2 ? 1 : 0) -
    4 * hunger * (toFood + 20 * hunger);
}

function search(position, me, rounds, low, high) {
  const { board, snakes } = position;
  const [isOut, hasWon] = [me, 1 - me].map((seat) => !!snakes[seat].death);
  if (isOut || hasWon) return { worth: isOut ? (hasWon ? -WIN / 2 : -WIN) - rounds : WIN + rounds };
  if (rounds === 0) {
    return { worth: territory({ ...position, isFree: (cell) => position.isFree(cell) }, me) };
  }
  const waysOf = ({ head, heading }) => {
    const ways = DIRECTIONS.filter((way) => {
      const cell = board.next(head, way);
      return position.isFree(cell) ||
        snakes.some(({ tail, length }) => tail === cell && length > 2);
    });
    return ways.length > 0 ? ways : [heading];
  };
  let best = { worth: -Infinity };
  for (const way of waysOf(snakes[me])) {
    let worth = Infinity;
    for (const reply of waysOf(snakes[1 - me])) {
      const next = position.copy();
      next.snakes[me].intend(way, true);
      next.snakes[1 - me].intend(reply, true);
      next.step();
      worth = Math.min(
        worth,
        search(next, me, rounds - 1, Math.max(low, best.worth), Math.min(high, worth)).worth,
      );
      if (worth <= Math.max(low, best.worth)) break;
    }
    if (worth > best.worth) best = { worth, move: way };
    if (worth >= high) break;
  }
  return best;
}

/** A pilot for a duel. */
export function yardstick(view, seat) {
  // These stages add no food, so it learns nothing of where any will appear.
  const play = inOrder(
    view.ruleSet.turn ?? [aim, eliminateCrashed, move],
  );
  return {
    next() {
      const { occupied, snakes, foods, tick } = view.clone()[POSITION];
      const position = Object.assign(new Position(view.board, view.rules, { play }, []), {
        snakes,
        foods,
        tick,
      });
      position.occupied.set(occupied);
      return search(position, seat, ROUNDS, -Infinity, Infinity).move;
    },
  };
}
