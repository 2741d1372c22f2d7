// What a move in a puzzle does, in the words of its ideas, and whether a solution can do without such a move.
import { POSITION } from "../../model/game/position.ts";
import { startGame } from "../../model/levels/start.ts";
import { keyOf } from "./position_key.ts";
import { successors } from "./puzzles.ts";

const cellsOf = (position, ...names) =>
  position.pieces.all.filter(({ kind }) => names.includes(kind.name)).map(({ cell }) => cell);

/** Who is on each plate, in order and with commas between: a snake's number, "crate", or nothing. */
function holdersIn(position) {
  return cellsOf(position, "plate").sort((a, b) => a - b).map((cell) =>
    cellsOf(position, "crate").includes(cell)
      ? "crate"
      : position.snakes.findIndex((one) => !one.death && one.cells().includes(cell)) + 1 || ""
  ).join();
}

function factsOf(before, after) {
  const { board } = before;
  const { head: from, tail, length } = before.snakes[after.mover];
  const { head, heading } = after.snakes[after.mover];
  const pushed = after.events?.find(({ type }) => type === "pushed");
  return {
    snake: after.mover + 1,
    length,
    heading,
    at: String(board.pointOf(head)),
    eats: after.foods.length < before.foods.length,
    applesLeft: after.foods.length,
    entersGate: cellsOf(before, "open gate").includes(head),
    holders: holdersIn(before),
    followsTail: head === tail,
    leavesExit: cellsOf(before, "exit").includes(from),
    usesPortal: board.distance(from, head) !== 1,
    spansPortal: before.snakes[after.mover].cells().some((cell, at, all) =>
      at > 0 && board.distance(cell, all[at - 1]) !== 1
    ),
    pushes: !!pushed,
    sendsCrate: !!pushed && board.distance(head, pushed.cell) !== 1,
  };
}

/** Whether a puzzle can be solved with no move that has all of some facts. */
export function isSolvableWithout(level, facts) {
  const start = startGame(level)[POSITION];
  const reached = new Map([[keyOf(start), start]]);
  for (const before of reached.values()) {
    for (const after of successors(before)) {
      const own = factsOf(before, after);
      if (Object.entries(facts).every(([name, value]) => own[name] === value)) continue;
      if (after.status === "won") return true;
      if (!reached.has(keyOf(after))) reached.set(keyOf(after), after);
    }
  }
  return false;
}
