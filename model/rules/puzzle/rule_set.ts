// The step of a puzzle: Classic's, but a move that would kill is not made.

import { opposite } from "../../base/geometry.ts";
import { meetingWith, type Piece, type PieceKind } from "../../game/pieces.ts";
import type { Position } from "../../game/position.ts";
import { CLASSIC_RULES } from "../../game/rules.ts";
import type { SnakeView } from "../../game/snake.ts";
import type { RuleSet } from "../rule_set.ts";
import { liftTails } from "../snake/crashes.ts";
import { aim, meet, move } from "../snake/moves.ts";
import { SNAKE } from "../snake/rule_set.ts";
import { placeSnakes } from "../snake/start.ts";
import { KINDS, layPieces, obstaclesAmong } from "./pieces.ts";

/** The rules of a puzzle. */
export const PUZZLE: RuleSet = {
  ...SNAKE,
  name: "puzzle",
  family: "puzzle",
  maxSeats: 1,
  kinds: Object.values(KINDS),
  reversing: "judged",
  kills: false,
  rules: ({ speed }) => ({ ...CLASSIC_RULES, growth: 1, apples: 0, applesExpire: false, speed }),
  validate({ board, hasVariant }) {
    if (!board.puzzle) return "a puzzle needs a level with an exit";
    return hasVariant ? "a puzzle takes no twists or options" : undefined;
  },
  start(position, level, { seats }) {
    placeSnakes(position, level, seats, 0, obstaclesAmong(level.puzzle));
    layPieces(position, level.puzzle ?? []);
    workGates(position);
  },
  stages: () => [aim, meet, liftTails, move, unlockDoors, workGates, winAtExit],
  refusal: obstacleAhead,
};

function obstacleAhead(position: Position): number | undefined {
  const { board, snakes: [snake] } = position;
  const target = board.next(snake.head, snake.intent);
  return mayEnter(position, snake, target) ? undefined : target;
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

function winAtExit(position: Position): void {
  const { foods, pieces, targets } = position;
  if (foods.length > 0 || !pieces.find(targets[0], (kind) => kind === KINDS.exit)) return;
  position.status = "won";
  position.report({ type: "won" });
}
