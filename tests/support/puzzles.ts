// Plain searches over the real step, which share nothing with the solver, to hold it against.

import { DIRECTIONS } from "../../model/base/geometry.ts";
import { POSITION } from "../../model/game/position.ts";
import { startGame } from "../../model/levels/start.ts";
import { parseLevel } from "../../model/levels/text/reader.ts";
import { keyOf } from "./position_key.ts";

/** The level of some rows. */
export function drawn(...rows) {
  return parseLevel(rows.join("\n"), "puzzle").level;
}

/** The positions that are one move on from one. */
export function successors(from) {
  return from.snakes.flatMap((_, seat) =>
    DIRECTIONS.flatMap((way) => {
      const next = from.copy();
      next.turn(seat, way, true);
      next.step();
      return next.tick === from.tick ? [] : [next];
    })
  );
}

/** The goals that are fewest moves from some positions, breadth first, and the positions met. */
function nearest(starts, isGoal, limit = Infinity) {
  const seen = new Set(starts.map((start) => keyOf(start)));
  let edge = starts;
  for (let moves = 1; edge.length > 0 && moves <= limit; moves++) {
    edge = edge.flatMap((from) =>
      successors(from).flatMap((next) => {
        const key = keyOf(next) + next.status;
        return seen.has(key) ? [] : (seen.add(key), [next]);
      })
    );
    const goals = edge.filter(isGoal);
    if (goals.length > 0) return { moves, goals, positions: seen.size };
  }
  return { moves: null, goals: [], positions: seen.size };
}

const isWon = ({ status }) => status === "won";

/** A puzzle's par, or null; and the positions within that many moves of the start. */
export function breadthFirst(level) {
  const { moves: par, positions } = nearest([startGame(level)[POSITION]], isWon);
  return { par, positions };
}

/** Whether always taking a shortest way to a nearest apple can make par, however ties are broken. */
export function greedMakesPar(level, par) {
  const from = (position, left) => {
    if (position.foods.length === 0) {
      return isWon(position) || nearest([position], isWon, left).moves !== null;
    }
    const { moves, goals } = nearest(
      [position],
      ({ foods }) => foods.length < position.foods.length,
      left,
    );
    return goals.some((goal) => from(goal, left - moves));
  };
  return from(startGame(level)[POSITION], par);
}
