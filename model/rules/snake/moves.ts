// The stages that move the snakes.
import { meetingWith } from "../../game/pieces.ts";
import { CELL, NOWHERE, type Position } from "../../game/position.ts";
import { applePoints } from "../../game/rules.ts";

const { food: FOOD, piece: PIECE, body: BODY } = CELL;

/** Finds where each head is going. */
export function aim({ board, snakes, targets }: Position): void {
  for (let seat = 0; seat < snakes.length; seat++) {
    const snake = snakes[seat];
    targets[seat] = snake.death === undefined ? board.next(snake.head, snake.intent) : NOWHERE;
  }
}

/**
 * Lets each piece that a head would enter decide. All decide before any is pushed. One that is too new
 * to have been seen only blocks.
 */
export function meet(position: Position): void {
  const { board, snakes, targets } = position;
  position.doomed = undefined;
  if (position.pieces.size === 0) return;
  const meetings = snakes.flatMap(({ intent }, seat) => {
    const piece = position.pieceAt(targets[seat]);
    if (!piece || board.isWall(piece.cell)) return [];
    const meeting = meetingWith(piece, intent);
    const beyond = meeting === "push" ? board.next(piece.cell, intent) : NOWHERE;
    return [{ seat, piece, meeting, beyond, hasRoom: position.hasRoom(beyond) }];
  });
  const wanted = [...targets, ...meetings.map(({ beyond }) => beyond)];
  const isContested = (cell: number): boolean => wanted.indexOf(cell) !== wanted.lastIndexOf(cell);
  for (const { seat, piece, meeting, beyond, hasRoom } of meetings) {
    if (meeting === "die" && position.isSeen(piece)) (position.doomed ??= [])[seat] = piece;
    else if (hasRoom && !isContested(piece.cell) && !isContested(beyond)) {
      position.takePiece(piece);
      position.putPiece({
        ...piece,
        cell: beyond,
        pushed: { tick: position.tick, way: snakes[seat].intent },
      });
      position.report({ type: "pushed", seat, kind: piece.kind.name, cell: beyond });
    } else if (meeting !== "pass") position.holdBack(seat);
  }
}

/** The moves for which what lies on a cell makes a tail stay put. */
export function growthAt(position: Position, cell: number): number {
  const fromApple = position.occupied[cell] & FOOD ? position.rules.growth : 0;
  return fromApple + (position.pieceAt(cell)?.kind.reward?.growth ?? 0);
}

/** Moves each snake that has somewhere to go. It eats first, so that its tail stays at once. */
export function move(position: Position): void {
  const { snakes, occupied, targets } = position;
  for (let seat = 0; seat < snakes.length; seat++) {
    const snake = snakes[seat];
    const target = targets[seat];
    if (target < 0) continue;
    if (occupied[target] & (FOOD | PIECE)) feed(position, seat, target);
    if (!position.rules.tailIsFree && snake.owed === 0) occupied[snake.tail] &= ~BODY;
    snake.aim();
    snake.advance(target);
    occupied[target] |= BODY;
  }
}

/** Gives a snake the apple and the reward on a cell. */
export function feed(position: Position, seat: number, cell: number): void {
  const { rules, snakes, foods, pace } = position;
  const snake = snakes[seat];
  const points = Math.floor(applePoints(snake.length, rules.speed) * pace / 100);
  const food = foods.find((one) => one.cell === cell);
  const piece = position.pieceAt(cell);
  snake.owed += growthAt(position, cell);
  if (food) {
    position.takeFood(food);
    snake.score += points;
    snake.apples++;
    snake.fedAt = position.tick;
    position.report({ ...food.traits, type: "ate", seat, cell, points });
  }
  if (piece?.kind.reward) {
    const worth = Math.max(piece.kind.reward.worth * points, 0 - snake.score);
    position.takePiece(piece);
    snake.score += worth;
    position.report({ type: "took", seat, kind: piece.kind.name, cell, points: worth });
  }
}
