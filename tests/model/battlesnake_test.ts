import { existsSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { assert, assertEquals } from "@std/assert";
import { join } from "@std/path";
import * as fc from "fast-check";
import { Board } from "../../model/game/board.ts";
import { placingsOf } from "../../model/game/eliminations.ts";
import { inOrder } from "../../model/game/in_order.ts";
import { CELL, POSITION, Position } from "../../model/game/position.ts";
import { CLASSIC_RULES } from "../../model/game/rules.ts";
import { Snake } from "../../model/game/snake.ts";
import { openLevel } from "../../model/levels/level.ts";
import { Runner } from "../../model/matches/runner.ts";
import { piloted } from "../../model/players/pilots/pilot.ts";
import { Rival } from "../../model/players/pilots/rival.ts";
import { playReplay } from "../../model/replays/playback.ts";
import { parseReplay } from "../../model/replays/reader.ts";
import { formatReplay } from "../../model/replays/writer.ts";
import { healthOf, RULE_SETS } from "../../model/rules/battlesnake/rule_set.ts";
import { HAZARD } from "../../model/rules/battlesnake/turn.ts";
import { tableOf } from "../../model/scores/table_id.ts";
import { ROOT } from "../../server/build/tools.ts";
import { forAll, matchOf } from "../support/games.ts";
import { keyOf } from "../support/position_key.ts";

const WAYS = { up: "N", right: "E", down: "S", left: "W" };

/** Plays one turn, with no chance in it, from a position as Battlesnake writes it. Gives the living snakes and the food. */
function turn(name, width, height, { snakes, food = [], hazards = [], moves }) {
  const board = new Board(RULE_SETS[name].layoutOf({ width, height }));
  const names = Object.keys(snakes);
  const position = new Position(
    board,
    RULE_SETS[name].rules(CLASSIC_RULES),
    { play: inOrder(RULE_SETS[name].turn) },
    [],
  );
  const cellOf = ([x, y]) => board.cellAt(x, height - 1 - y);
  const pointOf = (cell) => [cell % width, height - 1 - Math.floor(cell / width)];
  for (const one of names) {
    const { health, body } = snakes[one];
    const cells = [...new Set(body.map(cellOf))];
    const snake = Object.assign(new Snake(cells, WAYS[moves[one]], body.length - cells.length), {
      fedAt: health - 100,
    });
    position.snakes.push(snake);
    for (const cell of cells) position.occupied[cell] = CELL.body;
  }
  for (const point of food) position.putFood(cellOf(point), Infinity);
  for (const point of hazards) {
    position.putPiece({ kind: HAZARD, cell: cellOf(point), expiresAt: Infinity });
  }
  position.step();
  const living = position.snakes.flatMap((snake, seat) => {
    const body = [...snake.cells(), ...Array(snake.owed).fill(snake.tail)].map(pointOf);
    return snake.death ? [] : [[names[seat], { health: healthOf(position, snake), body }]];
  });
  return {
    snakes: Object.fromEntries(living),
    food: position.foods.map(({ cell }) => pointOf(cell)),
  };
}

/** Snakes written as in "90 11 12 13": the health, and then each cell's x and y, head first. */
const snakesOf = (texts) =>
  Object.fromEntries(texts.flatMap((text, seat) => {
    const [health, ...cells] = text.split(" ");
    return text
      ? [[seat, { health: Number(health), body: cells.map((cell) => [...cell].map(Number)) }]]
      : [];
  }));

for (
  const [what, before, moves, after, { rules = "battlesnake", ...board } = {}] of [
    ["a stacked start may go any way", ["100 22 22 22"], "down", ["99 21 22 22"]],
    ["a turn straight back is fatal", ["99 21 22 22"], "up", [""]],
    ["the tail moves on the eating turn", ["50 22 21 20"], "up", ["100 23 22 21 21"], {
      food: [[2, 3]],
    }],
    ["and stays on the next", ["100 23 22 21 21"], "up", ["99 24 23 22 21"]],
    ["a leaving tail is free, even if its snake eats", ["9 22 21 20", "9 10 00 01"], "up right", [
      "100 23 22 21 21",
      "8 20 10 00",
    ], { food: [[2, 3]] }],
    ["a stacked tail is not", ["9 22 21 20 20", "9 10 00 01"], "up right", ["8 23 22 21 20", ""]],
    ["food saves at no health", ["1 22 21 20", "1 42 41 40"], "up up", ["100 23 22 21 21", ""], {
      food: [[2, 3]],
    }],
    ["a starved snake blocks nobody", ["1 22 21 20", "9 12 11 10"], "up right", ["", "8 22 12 11"]],
    ["one that crashes still blocks", ["9 22 21 20", "9 12 11 10"], "left right", ["", ""]],
    ["the longer head survives", ["9 22 21 20 20", "9 24 34 44"], "up down", ["8 23 22 21 20", ""]],
    ["equal heads both die", ["9 22 21 20", "9 24 34 44"], "up down", ["", ""]],
    ["swapping heads kills the longer too", ["9 22 21 20 10", "9 23 24 34"], "up down", ["", ""]],
    ["the edge kills", ["9 04 03 02"], "up", [""]],
    ["unless it wraps", ["9 04 03 02"], "up", ["8 00 04 03"], { rules: "battlesnake-wrapped" }],
    ["a hazard costs 14 more, unless it has food", ["50 22 21 20", "50 42 41 40"], "up up", [
      "35 23 22 21",
      "100 43 42 41 41",
    ], { hazards: [[2, 3], [4, 3]], food: [[4, 3]] }],
    ["a constrictor always grows", ["100 22 21 20 20"], "up", ["100 23 22 21 20 20"], {
      rules: "battlesnake-constrictor",
    }],
  ]
) {
  Deno.test(`Battlesnake: ${what}`, () => {
    assertEquals(
      turn(rules, 5, 5, { ...board, snakes: snakesOf(before), moves: moves.split(" ") }).snakes,
      snakesOf(after),
    );
  });
}

const OFFICIAL = Deno.env.get("SNAKE_BATTLESNAKE_GAMES") ??
  join(ROOT, "..", "shared", "battlesnake", "games.jsonl.gz");

Deno.test("every turn of the official engine's games comes out the same", {
  ignore: !existsSync(OFFICIAL),
}, () => {
  let played = 0;
  for (const line of String(gunzipSync(Deno.readFileSync(OFFICIAL))).trim().split("\n")) {
    const { rules, width, height, turns } = JSON.parse(line);
    const name = Object.keys(RULE_SETS).find((one) => RULE_SETS[one].variant === rules) ??
      "battlesnake";
    for (const [index, next] of turns.slice(1).entries()) {
      const { snakes, food } = turn(name, width, height, turns[index]);
      assertEquals(snakes, next.snakes);
      played++;
      if (Object.keys(snakes).length === 0) continue;
      assertEquals(food.filter((point) => !next.food.map(String).includes(String(point))), []);
      assert(next.food.length - food.length <= 1);
    }
  }
  assertEquals(played, 10_980);
});

const battle = (ruleSet, seats, seed, side = 11) =>
  matchOf({
    mode: seats > 1 ? "duel" : "classic",
    ruleSet,
    seats,
    seed,
    levels: [openLevel(side, side)],
  });

Deno.test("Battlesnake starts one cell in, with food on an outer diagonal and in the centre", async () => {
  await forAll([fc.integer({ min: 1, max: 8 }), fc.nat()], (seats, seed) => {
    const { board, snakes, foods } = battle("battlesnake", seats, seed).game;
    const isCorner = snakes.map(({ head }) => !board.pointOf(head).includes(5));
    assert(snakes.every(({ head }) => board.pointOf(head).every((at) => [1, 5, 9].includes(at))));
    assertEquals(
      [new Set(snakes.map(({ head }) => head)).size, new Set(isCorner.slice(0, 4)).size],
      [seats, 1],
    );
    assertEquals([foods.length, foods.at(-1).cell], [seats + 1, 60]);
    snakes.forEach(({ head }, seat) => {
      const edges = board.pointOf(foods[seat].cell).filter((at) => at % 10 === 0);
      assertEquals([board.distance(head, foods[seat].cell), edges.length], [2, 1]);
    });
  });
});

Deno.test("a battle with forfeits replays exactly on any board, is never ranked, and royale shrinks", async () => {
  await forAll([
    fc.constantFrom(...Object.keys(RULE_SETS)),
    fc.integer({ min: 2, max: 8 }),
    fc.nat(),
    fc.integer({ min: 4, max: 12 }),
  ], (rules, seats, seed, side) => {
    const match = battle(rules, seats, seed, side);
    const { game } = match;
    const runner = new Runner(
      match,
      game.snakes.map(() => piloted((view, seat) => new Rival(view, seat, "medium"))),
    );
    match.forfeit(0, "fell over", seed % 3);
    while (!match.roundOver) runner.step();
    const again = playReplay(parseReplay(formatReplay(match.replay()), "battle"));
    assertEquals([keyOf(again.game[POSITION]), placingsOf(again.game.snakes)], [
      keyOf(game[POSITION]),
      placingsOf(game.snakes),
    ]);
    assertEquals(
      game.pieces.length > 0,
      rules.endsWith("royale") && game.tick - Number(game.status === "dead") >= 25,
    );
    if (seed % 3 === 0) {
      assertEquals([game.snakes[0].death.cause, placingsOf(game.snakes)[0]], ["forfeit", seats]);
    }
  }, 100);
  assertEquals(await tableOf(battle("battlesnake", 1, 1).setup), undefined);
});
