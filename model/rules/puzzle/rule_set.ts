// The step of a puzzle: Classic's, but one snake moves at a time, and a move that would kill is not made.

import { opposite } from "../../base/geometry.ts";
import { count } from "../../base/text.ts";
import { meetingWith, type Piece, type PieceKind } from "../../game/pieces.ts";
import { NOWHERE, type Position } from "../../game/position.ts";
import { CLASSIC_RULES } from "../../game/rules.ts";
import type { SnakeView } from "../../game/snake.ts";
import type { RuleSet } from "../rule_set.ts";
import { liftTails } from "../snake/crashes.ts";
import { meet, move } from "../snake/moves.ts";
import { SNAKE } from "../snake/rule_set.ts";
import { KINDS, layPieces } from "./pieces.ts";
import { MAX_SNAKES, snakesIn, snakesOn } from "./snakes.ts";

/** The rules of a puzzle. */
export const PUZZLE: RuleSet = {
  ...SNAKE,
  name: "puzzle",
  family: "puzzle",
  maxSeats: MAX_SNAKES,
  kinds: Object.values(KINDS),
  reversing: "judged",
  movesOne: true,
  kills: false,
  rules: ({ speed }) => ({ ...CLASSIC_RULES, growth: 1, apples: 0, applesExpire: false, speed }),
  validate({ board, seats, hasVariant }) {
    if (!board.puzzle) return "a puzzle needs a level with an exit";
    if (seats !== snakesIn(board)) {
      return `this puzzle has ${count(snakesIn(board), "snake")}, not ${seats}`;
    }
    return hasVariant ? "a puzzle takes no twists or options" : undefined;
  },
  start(position, level) {
    for (const snake of snakesOn(position.board, level)) position.putSnake(snake);
    layPieces(position, level.puzzle ?? []);
    workGates(position);
  },
  stages: () => [aimMover, meet, liftTails, move, unlockDoors, workGates, leaveByExit],
  refusal: obstacleAhead,
};

function aimMover({ board, snakes, targets, mover }: Position): void {
  for (let seat = 0; seat < snakes.length; seat++) targets[seat] = NOWHERE;
  targets[mover] = board.next(snakes[mover].head, snakes[mover].intent);
}

function obstacleAhead(position: Position): number | undefined {
  const snake = position.snakes[position.mover];
  const target = position.board.next(snake.head, snake.intent);
  return !snake.death && mayEnter(position, snake, target) ? undefined : target;
}

function mayEnter(position: Position, snake: SnakeView, cell: number): boolean {
  const { intent, heading, tail, owed } = snake;
  if (intent === opposite(heading)) return false;
  const piece = position.pieceAt(cell);
  if (piece && meetingWith(piece, intent) === "push") {
    return position.hasRoom(position.board.next(cell, intent));
  }
  return position.isFree(cell) || cell === tail && owed === 0;
}

function unlockDoors(position: Position): void {
  const { events, pieces } = position;
  if (!events?.some(({ type }) => type === "took")) return;
  const locked = pieces.of(KINDS.key).map(({ data }) => data!.pair);
  for (const door of pieces.of(KINDS.door)) {
    if (locked.includes(door.data!.pair)) continue;
    position.takePiece(door);
    position.report({ type: "acted", kind: door.kind.name, act: "opened", cell: door.cell });
  }
}

/** The gates are open while every plate has a body or a crate on it. None shuts on either. */
function workGates(position: Position): void {
  const { pieces } = position;
  const plates = pieces.of(KINDS.plate);
  if (plates.length === 0) return;
  const isCovered = ({ cell }: Piece): boolean => !position.isFree(cell);
  const change = (gate: Piece, kind: PieceKind, act: string): void => {
    position.takePiece(gate);
    position.putPiece({ ...gate, kind });
    position.report({ type: "acted", kind: KINDS.gate.name, act, cell: gate.cell });
  };
  const isHeld = plates.every(isCovered);
  for (const gate of pieces.of(isHeld ? KINDS.gate : KINDS.openGate)) {
    if (isHeld) change(gate, KINDS.openGate, "opened");
    else if (!isCovered(gate)) change(gate, KINDS.gate, "shut");
  }
}

/** Once no apple is left, a head on the exit leaves. The last to do so wins, and stays on show. */
function leaveByExit(position: Position): void {
  const { foods, pieces, snakes } = position;
  if (foods.length > 0) return;
  const seat = snakes.findIndex(({ head, death }) =>
    !death && pieces.find(head, (kind) => kind === KINDS.exit)
  );
  if (seat < 0) return;
  if (snakes.every(({ death }, other) => death || other === seat)) {
    position.status = "won";
    return position.report({ type: "won" });
  }
  position.takeSnake(seat, { cause: "left" });
  position.report({ type: "left", seat, cell: snakes[seat].head });
  workGates(position);
}
