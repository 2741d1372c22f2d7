// What a screen reader is told of a puzzle.

import { DIRECTION_NAMES, DIRECTIONS, opposite } from "../../model/base/geometry.ts";
import { count } from "../../model/base/text.ts";
import type { Hint } from "../../model/players/solver/hint.ts";
import type { GameView } from "../../model/rules/game_manager.ts";
import { puzzle as look } from "../draw/looks/puzzle.ts";
import { whereIs } from "../draw/looks/where.ts";
import { NO_SOLUTION, type PuzzleState } from "../state/current_puzzle.ts";

/** The most things that are listed at once, the nearest first. */
const MAX_LISTED = 20;

/** What has just changed. */
export function describeChange(state: PuzzleState): string {
  const { level, line = "", par, game, change } = state;
  const [snake] = game.snakes;
  const under = whatIsOn(game, snake.head).replace("head", "");
  const here = `At ${game.board.pointOf(snake.head).join(", ")}${under}. ${describeWays(game)}`;
  const left = `${count(game.foods.length, "apple")} left.`;
  switch (change.type) {
    case "opened":
    case "described":
      if (game.status === "won") return `${level.name}. ${describeWin(state)}`;
      return `${level.name}. ${line} ${par ? `Par ${par}. ` : ""}${describeBoard(game)} ${here}`;
    case "moved": {
      if (game.status === "won") return describeWin(state);
      const words = change.events.map((event) =>
        event.type === "ate"
          ? `Apple eaten, ${game.foods.length || "none"} left.`
          : look.react(event, game, snake)?.words
      );
      const isThrough = game.board.distance(snake.head, snake.cells()[1]) !== 1;
      return [
        `Move ${game.tick}, ${DIRECTION_NAMES[snake.heading]}${
          isThrough ? ", through a portal" : ""
        }.`,
        ...words,
        under.includes("exit") && `The exit waits: ${left}`,
        here,
      ].filter(Boolean).join(" ");
    }
    case "refused": {
      const ahead = whatIsOn(game, game.board.next(snake.head, change.way));
      return `Can't go ${DIRECTION_NAMES[change.way]}: ${ahead}.`;
    }
    case "undone":
    case "jumped": {
      const when = game.tick === 0 ? "At the start" : `Back at move ${game.tick}`;
      return `${when}, ${left} ${
        "later" in change ? describeReturns(game, change.later) : ""
      }${here}`;
    }
    case "looked":
      return `${game.board.pointOf(change.cell).join(", ")}: ${whatIsOn(game, change.cell)}.`;
    case "hinted":
      return describeHint(change.hint);
    case "thinking":
      return "Thinking…";
    case "failed":
      return change.problem;
  }
}

/** How a puzzle was solved, and what is left to do. */
export function describeWin({ game: { tick }, par, isHinted }: PuzzleState): string {
  const solved = `Solved in ${count(tick, "move")}`;
  if (par === undefined) return `${solved}.`;
  if (tick > par) return `${solved}. It can be done in ${par}.`;
  return isHinted
    ? `${solved}, with a hint. Do it without for the second star.`
    : `${solved}. That is par!`;
}

function describeHint(hint: Hint): string {
  if (hint.type === "move") {
    return `Go ${DIRECTION_NAMES[hint.move]}. From here it takes ${count(hint.left, "move")}.`;
  }
  if (hint.type !== "undo") {
    return hint.type === "unknown" ? "This puzzle is too large to give a hint for." : NO_SOLUTION;
  }
  return `${hint.isProved ? "There is no way" : "No way was found"} from here. Undo ${
    count(hint.moves, "move")
  }.`;
}

/** The pieces that an undo has put back. */
function describeReturns(game: GameView, later: GameView): string {
  return game.pieces
    .filter(({ kind, cell }) => !later.pieces.some((old) => old.kind === kind && old.cell === cell))
    .slice(0, MAX_LISTED)
    .map(({ kind, cell }) =>
      `The ${kind.name} is back, ${whereIs(game, cell, game.snakes[0]) || "here"}. `
    ).join("");
}

function describeWays(game: GameView): string {
  const { head, heading } = game.snakes[0];
  return `${
    DIRECTIONS.filter((way) => way !== opposite(heading))
      .map((way) => {
        const cell = game.board.next(head, way);
        const isThrough = cell >= 0 && game.board.distance(head, cell) !== 1;
        return `To the ${DIRECTION_NAMES[way]}${isThrough ? ", through a portal" : ""}: ${
          whatIsOn(game, cell)
        }`;
      }).join(". ")
  }.`;
}

function describeBoard(game: GameView): string {
  const { board, foods, pieces, snakes: [snake] } = game;
  const far = (cell: number): number => board.distance(cell, snake.head);
  const cells = new Set([...[...foods, ...pieces].map(({ cell }) => cell), ...board.portalCells]);
  const things = [...cells].sort((a, b) => far(a) - far(b)).slice(0, MAX_LISTED)
    .map((cell) => `${whatIsOn(game, cell)}, ${whereIs(game, cell, snake) || "here"}`);
  return `${board.width} by ${board.height}. Length ${snake.length}, heading ${
    DIRECTION_NAMES[snake.heading]
  }. On the board: ${things.join("; ")}.`;
}

function whatIsOn({ board, foods, pieces, snakes: [snake] }: GameView, cell: number): string {
  if (cell < 0 || board.isWall(cell)) return cell < 0 ? "edge" : "wall";
  const end = board.portalCells.indexOf(cell);
  const place = snake.cells().indexOf(cell);
  if (end >= 0) return `portal to ${board.pointOf(board.portalCells[end ^ 1]).join(", ")}`;
  const isPaired = pieces.some(({ data }) => data?.pair);
  return [
    place >= 0 &&
    (place === 0
      ? "head"
      : cell === snake.tail
      ? "tail"
      : `body, ${snake.length - 1 - place} from the tail`),
    foods.some((food) => food.cell === cell) && "apple",
    ...pieces.filter((piece) => piece.cell === cell).sort((a, b) =>
      Number(!!a.kind.isFlat) - Number(!!b.kind.isFlat)
    )
      .map(({ kind, data }) =>
        data && isPaired ? `${kind.name} ${Number(data.pair) + 1}` : kind.name
      ),
  ].filter(Boolean).join(" on ") || "free";
}
