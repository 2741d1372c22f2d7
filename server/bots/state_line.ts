import type { Board } from "../../model/game/board.ts";
import { drawBoard, glyphsOf } from "../../model/game/board_text.ts";
import { healthOf } from "../../model/rules/battlesnake/rule_set.ts";
import type { GameView } from "../../model/rules/game_manager.ts";

const BETWEEN_ROWS = '","';

/** Each board's rows with nothing on them. A bot is sent thousands of lines a second. */
const bareRows = new WeakMap<Board, string>();

/**
 * A state as one line of JSON. For the bot in seat `you`, it also has all else that a player sees.
 * docs/rules.md and docs/bots.md describe the fields.
 */
export function stateLine(game: GameView, you?: number): string {
  const { board, tick, rules, ruleSet, foods } = game;
  const isForBot = you !== undefined;
  const at = (cell: number): string => `[${cell % board.width},${Math.floor(cell / board.width)}]`;
  const left = (end: number): string => end === Infinity ? "null" : `${end - tick}`;
  const snakes = game.snakes.map((snake) => {
    let body = at(snake.head);
    for (let index = 1; index < snake.length; index++) body += `,${at(snake.at(index))}`;
    const cause = snake.death ? `"${snake.death.cause}"` : "null";
    const more = isForBot
      ? `,"owed":${snake.owed},"hunger":${left(snake.fedAt + (rules.starvesAfter ?? Infinity))}`
      : "";
    const health = ruleSet.health ? `,"health":${healthOf(game, snake)}` : "";
    // The intent is where straight on leads, which a twist may have turned.
    return `{"body":[${body}],"heading":"${snake.intent}","score":${snake.score},"cause":${cause}${health}${more}}`;
  });
  let line = `{"tick":${tick},"status":"${game.status}","board":["${rowsOf(game)}"],` +
    `"snakes":[${snakes}],"foods":[${foods.map(({ cell }) => at(cell))}]`;
  if (game.twists.length > 0 || ruleSet.family === "puzzle") {
    const items = game.pieces.filter(({ kind }) => (kind.reward?.worth ?? 0) > 0);
    line += `,"items":[${
      items.map(({ kind, cell, expiresAt }) =>
        `{"kind":"${kind.name}","at":${at(cell)}${
          isForBot ? `,"timeLeft":${left(expiresAt)}` : ""
        }}`
      )
    }],"pieces":[${
      game.pieces.map(({ kind, cell, expiresAt, data }) =>
        JSON.stringify({
          kind: kind.name,
          at: board.pointOf(cell),
          ...data,
          timeLeft: expiresAt < Infinity ? expiresAt - tick : undefined,
        })
      )
    }]`;
  }
  if (ruleSet.refusal) line += `,"refused":${game.refused}`;
  if (ruleSet.health) line += `,"hazards":[${game.pieces.map(({ cell }) => at(cell))}]`;
  if (!isForBot) return `${line}}`;
  line +=
    `,"you":${you},"wrap":${board.wrap},"portals":${
      JSON.stringify(board.portals)
    },"growth":${rules.growth},` +
    `"foodTimeLeft":[${foods.map(({ expiresAt }) => left(expiresAt))}],"twists":[${
      game.twists.map(({ name }) => `"${name}"`)
    }]`;
  if (game.twists.length === 0) return `${line}}`;
  const traits = foods.map(({ traits }) => ({ pair: traits?.pair, course: traits?.course }));
  return `${line},"foodTraits":${JSON.stringify(traits)}}`;
}

function rowsOf(game: GameView): string {
  const { board } = game;
  const glyphs = glyphsOf(game);
  if (!bareRows.has(board)) {
    bareRows.set(board, drawBoard({ board, snakes: [], foods: [], tick: 0 }).join(BETWEEN_ROWS));
  }
  const bare = bareRows.get(board)!;
  let rows = "";
  let done = 0;
  for (const cell of Int32Array.from(glyphs.keys()).sort()) {
    const place = cell + BETWEEN_ROWS.length * Math.floor(cell / board.width);
    rows += bare.slice(done, place) + glyphs.get(cell);
    done = place + 1;
  }
  return rows + bare.slice(done);
}
