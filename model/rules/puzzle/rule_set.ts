// The step of a puzzle: Classic's, but a move that would kill is not made.

import { opposite } from "../../base/geometry.ts";
import type { Piece, PieceKind } from "../../game/pieces.ts";
import { CELL, NOWHERE, type Position, type Stage } from "../../game/position.ts";
import { CLASSIC_RULES, type Rules } from "../../game/rules.ts";
import { holdBackCrashed } from "../snake/crashes.ts";
import { aim, meet, move } from "../snake/moves.ts";
import { KINDS } from "./pieces.ts";

/** The rules of a puzzle. */
export const PUZZLE_RULES: Rules = {
  ...CLASSIC_RULES,
  growth: 1,
  apples: 0,
  applesExpire: false,
  isPuzzle: true,
};

/** A step that is refused reports "blocked", and leaves the position as it was. */
export const PUZZLE_STAGES: readonly Stage[] = [
  aim,
  refuseReversal,
  meet,
  refuseCrash,
  move,
  unlockDoors,
  workGates,
  winAtExit,
];

function refuseReversal(position: Position): void {
  const [{ intent, heading }] = position.snakes;
  if (intent === opposite(heading)) position.holdBack(0);
}

function refuseCrash(position: Position): void {
  const { targets, occupied, snakes: [snake] } = position;
  if (targets[0] !== NOWHERE) holdBackCrashed(position);
  if (targets[0] !== NOWHERE) return;
  // The tail may have been lifted, to make way for the head.
  occupied[snake.tail] |= CELL.body;
  snake.blockedAt = -1;
  position.tick--;
  position.refused++;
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
export function workGates(position: Position): void {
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
