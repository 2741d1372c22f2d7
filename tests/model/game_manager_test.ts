import { assert, assertEquals, assertThrows } from "@std/assert";
import { applePoints } from "../../model/game/rules.ts";
import { Wall } from "../../model/game/wall.ts";
import { openLevel } from "../../model/levels/level.ts";
import { startGame } from "../../model/levels/start.ts";
import { GameManager } from "../../model/rules/game_manager.ts";
import { gameOf, play, rotated, shown } from "../support/games.ts";

for (
  const [behaviour, before, moves, after] of [
    ["adds a cell at the head and removes one at the tail", ".... >>E.", ".", ".... .ssS"],
    ["turns", ".... >>E.", "N", "..S. .ss."],
    ["ignores a turn straight back", ".... >>E.", "W", ".... .ssS"],
    ["keeps the tail put from the eating move on", ">>Ef....", ".", "sssS...."],
    ["keeps the tail put for three moves", ">>Ef....", "...", "sssssS.."],
    ["moves the tail on the fourth", ">>Ef....", "....", ".sssssS."],
    ["adds growth up", ">Eff......", ".......", ".sssssssS."],
    ["lets the head follow the tail", ">v N<", ".", "Ss ss"],
  ]
) {
  Deno.test(`GameManager.step ${behaviour}`, () => {
    const game = gameOf(before);
    play(game, moves);
    assertEquals([shown(game), game.status], [after, "playing"]);
  });
}

for (
  const [situation, picture, causes, rules] of [
    ["the edge", ">>E", ["edge"]],
    ["a wall", ">>EX", ["wall"]],
    ["its own body", ">>v .N<", ["self"]],
    ["the cell that its tail leaves", ">v N<", [null]],
    ["that cell where the rules close it", ">v N<", ["self"], { tailIsFree: false }],
    ["another snake's body", "..N >E^ ..^", ["edge", "snake"]],
    ["the cell that another tail leaves", "... ..N >E^", [null, null]],
    ["a tail that stays because its snake eats", "..f ..N >E^", [null, "snake"]],
    ["a head-on meeting", ">E.W<", ["snake", "snake"]],
    ["a meeting on an apple", ">EfW<", ["snake", "snake"]],
    ["a swap of cells", ">EW<", ["snake", "snake"]],
    ["a swap between lone heads", "EW", ["snake", "snake"]],
  ]
) {
  Deno.test(`GameManager.step judges ${situation} alike in all four rotations`, () => {
    let turned = picture;
    for (let turns = 0; turns < 4; turns++, turned = rotated(turned)) {
      const game = gameOf(turned, rules);
      game.step();
      assertEquals(
        game.snakes.map(({ death }) => death?.cause ?? null).sort(),
        causes.toSorted(),
        turned,
      );
      assertEquals(game.status, causes.includes(null) ? "playing" : "dead");
    }
  });
}

Deno.test("GameManager.step kills a snake that follows its tail while it grows", () => {
  const game = new GameManager(2, 2);
  game.addSnake([[0, 1], [1, 1], [1, 0], [0, 0]], "N", 1);
  assertEquals(game.step(), [{ type: "died", seat: 0, cause: "self" }]);
});

Deno.test("GameManager.step frees a closed tail cell on the next move", () => {
  const game = gameOf(">v. .v. .W.", { tailIsFree: false });
  play(game, ".NN");
  assertEquals([shown(game), game.status], ["S.. s.. ss.", "playing"]);
});

Deno.test("GameManager.step clears a dead snake away, and plays on with the rest", () => {
  const game = gameOf(">EX. .... .... N...");
  play(game, "...");
  assertEquals(shown(game), "S.X. .... .... ....");
});

Deno.test("GameManager.step does nothing after the end", () => {
  const game = gameOf(">>E");
  assertEquals([play(game, "...").length, game.tick, shown(game)], [1, 1, "ssS"]);
});

Deno.test("GameManager.step wraps at every edge when asked to", () => {
  for (
    const [before, after] of [[".>E", "S.s"], ["W<.", "s.S"], ["N ^ .", "s . S"], [
      ". v S",
      "S . s",
    ]]
  ) {
    const game = gameOf(before, {}, { wrap: true });
    game.step();
    assertEquals(shown(game), after);
  }
});

Deno.test("GameManager.step replaces an eaten apple at once, and wins when it can't", () => {
  const game = gameOf(">>Ef.", { apples: 1 });
  assertEquals(game.step(), [{ type: "ate", seat: 0, cell: 3, points: 15 }]);
  assertEquals(shown(game), "sssSf");
  assertEquals([game.step().at(-1), game.status, game.snakes[0].score], [
    { type: "won" },
    "won",
    33,
  ]);
});

Deno.test("GameManager.step plays on with fewer apples than the rules ask for", () => {
  const game = gameOf(">E..", { apples: 3 });
  game.stock();
  assertEquals([shown(game), game.status], ["sSff", "playing"]);
});

Deno.test("GameManager.step moves an apple whose time is up, unless it has nowhere to go", () => {
  const game = gameOf(">vX. N<X.");
  const apple = game.addFood([3, 0], 2);
  assertEquals([0, 1, 2].map((tick) => apple.freshness(tick)), [1, 0.5, 0]);
  assertEquals(play(game, ".E"), [{ type: "expired", cell: 3 }]);
  assertEquals(game.foods.map(({ cell, placedAt }) => [cell, placedAt]), [[3, 2]]);

  const roomy = gameOf(">v.. N<..");
  roomy.addFood([3, 0], 1);
  roomy.step();
  assert([2, 6, 7].includes(roomy.foods[0].cell));
  assertEquals(roomy.addFood([3, 0]).freshness(99), 1);
});

Deno.test("GameManager.step runs with apples and no snake", () => {
  const game = new GameManager(3, 1);
  game.addFood([1, 0], 1);
  game.step();
  assertEquals(shown(game), ".f.");
});

Deno.test("GameManager.turn judges a reversal by the last move, not the last turn", () => {
  const game = gameOf(".... >>E.");
  game.turn("N");
  game.turn("W");
  game.step();
  assertEquals(shown(game), "..S. .ss.");
});

Deno.test("GameManager instances share nothing", () => {
  const [a, b, alone] = [1, 2, 1].map((seed) => startGame(openLevel(9, 9), { seed }));
  for (const move of "NESW".repeat(30)) for (const game of [a, b]) play(game, move);
  b.addWall(new Wall(0, 0, 0, 0));
  play(alone, "NESW".repeat(30));
  assertEquals([shown(a), a.foods], [shown(alone), alone.foods]);
});

Deno.test("GameManager refuses what can't be on a board", () => {
  const game = gameOf("X.f .E. ...");
  for (
    const [action, text] of [
      [() => new GameManager(0, 5), "not 0 by 5"],
      [() => new GameManager(2001, 2000), "cells"],
      [() => game.addWall(new Wall(0, 0, 3, 0)), "does not fit"],
      [() => game.addWall(new Wall(1, 1, 1, 1)), "may not cover"],
      [() => game.addWall(new Wall(2, 0, 2, 0)), "may not cover"],
      [() => game.addFood([0, 0]), "not an empty cell"],
      [() => game.addSnake([[3, 0]], "N"), "not an empty cell"],
      [() => game.addSnake([], "N"), "chain"],
      [() => game.addSnake([[0, 2], [2, 2]], "N"), "chain"],
      [() => game.addSnake([[0, 2], [1, 2], [0, 2]], "N"), "chain"],
      [() => game.turn("N", 1), "no snake"],
    ]
  ) assertThrows(action, RangeError, text);
  assertEquals(shown(game), "X.f .S. ...");
});

Deno.test("applePoints rise with length and with speed", () => {
  assertEquals([applePoints(3, "extra-slow"), applePoints(3, "turbo"), applePoints(10, "normal")], [
    5,
    25,
    36,
  ]);
});
