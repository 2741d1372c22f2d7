// The stages that judge crashes. All are found against one position, so seat order can't matter.
import { OFF_BOARD } from "../../game/board.ts";
import { CELL, type Crash, NOWHERE, type Position } from "../../game/position.ts";
import type { Cause } from "../../game/snake.ts";
import { growthAt } from "./moves.ts";

const { food: FOOD, body: BODY } = CELL;

/** Kills the snakes that crash or starve. */
export function eliminateCrashed(position: Position): void {
  liftTails(position);
  if (!isPlainlySafe(position)) eliminateAll(position);
}

/** Stops the snakes that would crash. */
export function holdBackCrashed(position: Position): void {
  liftTails(position);
  position.snakes.map((_, seat) => causeOfCrash(position, seat, false))
    .forEach((cause, seat) => cause && position.holdBack(seat));
}

/** Frees the cell of each tail that is leaving, if the rules let a head follow it so closely. */
export function liftTails(position: Position): void {
  const { rules, snakes, occupied, targets } = position;
  if (!rules.tailIsFree) return;
  for (let seat = 0; seat < snakes.length; seat++) {
    const snake = snakes[seat];
    const target = targets[seat];
    if (target === NOWHERE || snake.owed > 0) continue;
    if (occupied[target] === 0 || growthAt(position, target) === 0) occupied[snake.tail] &= ~BODY;
  }
}

/** The usual step: one snake, no hunger, and a free cell ahead. */
function isPlainlySafe({ snakes, rules, occupied, targets, doomed }: Position): boolean {
  return snakes.length === 1 && rules.starvesAfter === undefined && doomed === undefined &&
    occupied[targets[0]] < BODY;
}

function eliminateAll(position: Position): void {
  const { longerWins = false } = position.rules;
  position.snakes.map((_, seat) => {
    const cause = causeOfCrash(position, seat, longerWins);
    if (cause === "piece") return { cause, piece: position.doomed![seat].kind.name };
    return cause === "snake" ? blame(position, seat) : cause && { cause };
  }).forEach((crash, seat) => {
    if (!crash) return;
    position.snakes[seat].aim();
    position.eliminate(seat, crash);
  });
}

/** Any body counts as "snake" here, since finding whose it is takes a search. */
function causeOfCrash(position: Position, seat: number, longerWins: boolean): Cause | undefined {
  const { board, snakes, occupied, targets, tick, rules: { starvesAfter = Infinity } } = position;
  const snake = snakes[seat];
  const target = targets[seat];
  if (snake.death) return undefined;
  if (target === OFF_BOARD) return "edge";
  if (board.isWall(target)) return "wall";
  if (position.doomed?.[seat]) return "piece";
  let isTaken = (occupied[target] & BODY) > 0;
  for (let other = 0; other < snakes.length; other++) {
    if (!isHeadOn(position, seat, other)) continue;
    if (!longerWins || snakes[other].length >= snake.length) return "snake";
    // The shorter one dies, and leaves its head's cell.
    if (target === snakes[other].head && targets[other] === snake.head) isTaken = false;
  }
  if (isTaken) return "snake";
  return tick - snake.fedAt >= starvesAfter && !(occupied[target] & FOOD) ? "hunger" : undefined;
}

/** Whether two heads go to one cell, or change places. */
function isHeadOn({ snakes, targets }: Position, seat: number, other: number): boolean {
  const target = targets[seat];
  return other !== seat && target >= 0 &&
    (targets[other] === target ||
      targets[other] === snakes[seat].head && target === snakes[other].head);
}

/** Whose body a snake hit, or else the longest head that it met. */
function blame(position: Position, seat: number): Crash {
  const { snakes, occupied, targets } = position;
  const target = targets[seat];
  const owner = occupied[target] & BODY
    ? snakes.findIndex((snake) => !snake.death && snake.cells().includes(target))
    : -1;
  if (owner >= 0) return owner === seat ? { cause: "self" } : { cause: "snake", by: owner };
  const met = [...snakes.keys()].filter((other) => isHeadOn(position, seat, other));
  return { cause: "snake", by: met.sort((a, b) => snakes[b].length - snakes[a].length)[0] };
}
