// What a screen reader is told of a puzzle.

import { DIRECTION_NAMES, DIRECTIONS, opposite } from "../../model/base/geometry.ts";
import { count } from "../../model/base/text.ts";
import type { SnakeView } from "../../model/game/snake.ts";
import type { Hint } from "../../model/players/solver/hint.ts";
import type { GameView } from "../../model/rules/game_manager.ts";
import { KINDS } from "../../model/rules/puzzle/pieces.ts";
import { seatOn } from "../../model/rules/puzzle/snakes.ts";
import { puzzle as look } from "../draw/looks/puzzle.ts";
import { whereIs } from "../draw/looks/where.ts";
import { isStuck, isThroughPortal, NO_MOVE_LEFT } from "../play/refusal.ts";
import { NO_SOLUTION, type PuzzleState } from "../state/current_puzzle.ts";

/** The most things that are listed at once, the nearest first. */
const MAX_LISTED = 20;

const GATE_STATES: Readonly<Record<string, string>> = {
  gate: "gate is shut again",
  "open gate": "gate is open again",
};

/** What has just changed, for a player who holds so many of its stars. */
export function describeChange(state: PuzzleState, stars: number): string {
  const hasTriedMove = state.change.type === "moved" || state.change.type === "refused";
  return describeDeed(state, stars) +
    (hasTriedMove && isStuck(state.game) ? ` ${NO_MOVE_LEFT}` : "");
}

function describeDeed(state: PuzzleState, stars: number): string {
  const { level, line = "", par, game, seat, change } = state;
  const snake = game.snakes[seat];
  const isTeam = game.snakes.length > 1;
  const under = thingsOn(game, snake.head).map((thing) => ` on ${thing}`).join("");
  const isOnExit = game.pieces.some(({ kind, cell }) => kind === KINDS.exit && cell === snake.head);
  const at = isTeam ? `Snake ${seat + 1} is at` : "At";
  const here = `${at} ${game.board.pointOf(snake.head).join(", ")}${under}. ${
    describeWays(game, seat)
  }`;
  const title = /[.?!]$/.test(level.name) ? level.name : `${level.name}.`;
  const left = `${count(game.foods.length, "apple")} left.`;
  switch (change.type) {
    case "opened":
    case "described":
      if (game.status === "won") return `${title} ${describeWin(state, stars)}`;
      return `${title} ${line} ${par ? `Par ${par}. ` : ""}${describeBoard(game, seat)} ${here}`;
    case "switched":
      return `${here} Its length is ${snake.length}.`;
    case "moved": {
      if (game.status === "won") return describeWin(state, stars);
      const words = change.events.map((event) =>
        event.type === "ate"
          ? `Apple eaten, ${game.foods.length || "none"} left.`
          : look.react(event, game, snake)?.words
      );
      const moved = game.snakes[game.mover];
      const isThrough = isThroughPortal(game.board, moved.at(1), moved.head);
      return [
        `Move ${game.tick}, ${DIRECTION_NAMES[moved.heading]}${
          isThrough ? ", through a portal" : ""
        }.`,
        ...words,
        isOnExit && `The exit waits: ${left}`,
        here,
      ].filter(Boolean).join(" ");
    }
    case "refused":
      return `Can't go ${DIRECTION_NAMES[change.obstacle.way]}. ${change.obstacle.words}`;
    case "undone":
    case "jumped": {
      if (game.status === "won") return describeWin(state, stars);
      const when = game.tick === 0 ? "At the start" : `Back at move ${game.tick}`;
      return `${when}, ${left} ${
        "later" in change ? describeReturns(game, change.later, snake) : ""
      }${here}`;
    }
    case "looked":
      return `${game.board.pointOf(change.cell).join(", ")}: ${whatIsOn(game, change.cell, seat)}.`;
    case "hinted":
      return describeHint(change.hint, isTeam);
    case "thinking":
      return "Thinking…";
    case "failed":
      return change.problem;
  }
}

/** How a puzzle was solved, and what is left to do. */
export function describeWin({ game: { tick }, par, isHinted }: PuzzleState, stars: number): string {
  const solved = `Solved in ${count(tick, "move")}`;
  if (par === undefined) return `${solved}.`;
  if (tick > par) return `${solved}. It can be done in ${par}.`;
  if (isHinted && stars === 2) return `${solved}, with a hint.`;
  return isHinted
    ? `${solved}, with a hint. Do it without for the second star.`
    : `${solved}. That is par!`;
}

function describeHint(hint: Hint, isTeam: boolean): string {
  if (hint.type === "move") {
    const who = isTeam ? `Snake ${hint.move.seat + 1} goes` : "Go";
    return `${who} ${DIRECTION_NAMES[hint.move.way]}. From here it takes ${
      count(hint.left, "move")
    }.`;
  }
  if (hint.type !== "undo") {
    return hint.type === "unknown" ? "This puzzle is too large to give a hint for." : NO_SOLUTION;
  }
  return `${hint.isProved ? "There is no way" : "No way was found"} from here. Undo ${
    count(hint.moves, "move")
  }.`;
}

/** The pieces that an undo has put back. */
function describeReturns(game: GameView, later: GameView, listener: SnakeView): string {
  return game.pieces
    .filter(({ kind, cell }) => !later.pieces.some((old) => old.kind === kind && old.cell === cell))
    .slice(0, MAX_LISTED)
    .map(({ kind, cell }) =>
      `The ${GATE_STATES[kind.name] ?? `${kind.name} is back`}, ${
        whereIs(game, cell, listener) || "here"
      }. `
    ).join("");
}

function describeWays(game: GameView, seat: number): string {
  const { head, heading } = game.snakes[seat];
  return `${
    DIRECTIONS.filter((way) => way !== opposite(heading))
      .map((way) => {
        const cell = game.board.next(head, way);
        const isThrough = isThroughPortal(game.board, head, cell);
        return `To the ${DIRECTION_NAMES[way]}${isThrough ? ", through a portal" : ""}: ${
          whatIsOn(game, cell, seat)
        }`;
      }).join(". ")
  }.`;
}

function describeBoard(game: GameView, seat: number): string {
  const { board, foods, pieces, snakes } = game;
  const snake = snakes[seat];
  const others = snakes.filter((other) => other !== snake && !other.death).flatMap((
    { head, tail },
  ) => [head, tail]);
  const far = (cell: number): number => board.distance(cell, snake.head);
  const cells = new Set([
    ...[...foods, ...pieces].map(({ cell }) => cell),
    ...board.portalCells,
    ...others,
  ]);
  const things = [...cells].sort((a, b) => far(a) - far(b)).slice(0, MAX_LISTED)
    .map((cell) => `${whatIsOn(game, cell, seat)}, ${whereIs(game, cell, snake) || "here"}`);
  return `${board.width} by ${board.height}. Length ${snake.length}, heading ${
    DIRECTION_NAMES[snake.heading]
  }. On the board: ${things.join("; ")}.`;
}

/** The part of a snake that is on a cell, if any is. Another snake than that of `seat` is named. */
function partOn({ snakes }: GameView, cell: number, seat: number): string | undefined {
  const owner = seatOn(snakes, cell);
  if (owner < 0) return undefined;
  const { head, tail } = snakes[owner];
  const whose = owner === seat ? "" : `snake ${owner + 1}'s `;
  if (cell === head || cell === tail) return whose + (cell === head ? "head" : "tail");
  return `${whose}body, ${snakes[owner].cells().reverse().indexOf(cell)} from the tail`;
}

function whatIsOn(game: GameView, cell: number, seat: number): string {
  const { board } = game;
  if (cell < 0 || board.isWall(cell)) return cell < 0 ? "edge" : "wall";
  const end = board.portalCells.indexOf(cell);
  if (end >= 0) return `portal to ${board.pointOf(board.portalCells[end ^ 1]).join(", ")}`;
  return [partOn(game, cell, seat), ...thingsOn(game, cell)].filter(Boolean).join(" on ") || "free";
}

/** The apple and the pieces on a cell, the uppermost first. */
function thingsOn({ foods, pieces }: GameView, cell: number): string[] {
  const isPaired = pieces.some(({ data }) => data?.pair);
  const own = pieces.filter((piece) => piece.cell === cell)
    .sort((a, b) => Number(!!a.kind.isFlat) - Number(!!b.kind.isFlat))
    .map(({ kind, data }) =>
      data && isPaired ? `${kind.name} ${Number(data.pair) + 1}` : kind.name
    );
  return foods.some((food) => food.cell === cell) ? ["apple", ...own] : own;
}
