import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { DIRECTIONS, opposite } from "../../model/base/geometry.ts";
import { Random } from "../../model/base/random.ts";
import { Board } from "../../model/game/board.ts";
import { PathFinder } from "../../model/game/path_finder.ts";
import { openLevel } from "../../model/levels/level.ts";
import { startGame } from "../../model/levels/start.ts";
import { SimplePilot } from "../../model/players/pilots/simple_pilot.ts";
import { GameManager } from "../../model/rules/game_manager.ts";
import { anyLevel, forAll, gameOf, play } from "../support/games.ts";

/** Each cell's distance past the walls, by the plainest search there is. */
function distances(board, from) {
  const found = new Map([[from, 0]]);
  for (const [cell, moves] of found) {
    for (const next of DIRECTIONS.map((way) => board.next(cell, way))) {
      if (board.isOpen(next) && !found.has(next)) found.set(next, moves + 1);
    }
  }
  return found;
}

/** Mostly the pilot's moves, so that games get long, with a stray one now and then. */
const anyMoves = fc.array(fc.nat(30).map((roll) => DIRECTIONS[roll]), {
  minLength: 80,
  maxLength: 200,
});

Deno.test("every step agrees with a plain-array model of the rules", async () => {
  await forAll([anyLevel, fc.nat(), anyMoves], (level, seed, moves) => {
    const game = startGame(level, { seed });
    const { board } = game;
    const [snake] = game.snakes;
    const pilot = new SimplePilot(game);
    const region = distances(board, snake.head);
    let body = snake.cells();
    let { owed, heading } = snake;
    assertEquals(body.length + owed, 3);
    for (const stray of moves) {
      assertEquals(game.status === "won", body.length === region.size);
      if (game.status !== "playing") break;
      const [apple] = game.foods;
      const move = stray ?? pilot.next();
      assertEquals(game.foods.length, 1);
      assert(region.has(apple.cell) && !body.includes(apple.cell));
      if (apple.placedAt === game.tick) {
        assert(apple.expiresAt - game.tick > distances(board, snake.head).get(apple.cell));
      }

      if (move !== opposite(heading)) heading = move;
      const target = board.next(body[0], heading);
      if (target === apple.cell) owed += 3;
      const rest = owed > 0 ? body : body.slice(0, -1);
      const cause = target < 0
        ? "edge"
        : board.isWall(target)
        ? "wall"
        : rest.includes(target)
        ? "self"
        : undefined;
      if (!cause) [body, owed] = [[target, ...rest], Math.max(0, owed - 1)];
      play(game, move);
      assertEquals([snake.cells(), snake.death?.cause], [body, cause]);
    }
  });
});

Deno.test("the same level, seed and turns give the same game", async () => {
  await forAll([anyLevel, fc.nat(), anyMoves], (level, seed, moves) => {
    const [a, b] = [0, 1].map(() => startGame(level, { seed }));
    const pilot = new SimplePilot(a);
    for (const stray of moves) {
      const move = stray ?? pilot.next();
      assertEquals([play(a, move), a.foods], [play(b, move), b.foods]);
    }
  }, 50);
});

Deno.test("no snake gains from its seat", async () => {
  const seatless = (snake) => ({ ...snake, death: snake.death && { ...snake.death, by: 0 } });
  await forAll([fc.nat(), fc.integer({ min: 2, max: 6 })], (seed, seats) => {
    const start = startGame(openLevel(9, 9), { seed }, seats);
    const random = new Random(seed);
    const [a, b] = [start.snakes, start.snakes.toReversed()].map((snakes) => {
      const game = new GameManager(9, 9, { seed, rules: { ...start.rules, apples: 4 } });
      for (const snake of snakes) {
        game.addSnake(
          snake.cells().map((cell) => game.board.pointOf(cell)),
          snake.heading,
          snake.owed,
        );
      }
      return game;
    });
    for (let step = 0; step < 30; step++) {
      for (let seat = 0; seat < seats; seat++) {
        const move = DIRECTIONS[random.below(4)];
        a.turn(move, seat);
        b.turn(move, seats - 1 - seat);
      }
      for (const game of [a, b]) game.step();
      assertEquals([String(a), a.snakes.map(seatless)], [
        String(b),
        b.snakes.map(seatless).reverse(),
      ]);
    }
  });
});

Deno.test("apples fall evenly on the free cells, on a roomy board and on a crowded one", () => {
  const crowded = `${">".repeat(60)}E...`;
  for (const [picture, free] of [["..X. .EX. ..X.", 5], [crowded, 3]]) {
    const counts = new Map();
    const draws = 600 * free;
    for (let seed = 0; seed < draws; seed++) {
      const game = gameOf(picture, { apples: 1 }, { seed });
      game.stock();
      counts.set(game.foods[0].cell, (counts.get(game.foods[0].cell) ?? 0) + 1);
    }
    assertEquals(counts.size, free);
    for (const amount of counts.values()) assert(Math.abs(amount - 600) < 80, String(amount));
  }
});

Deno.test("PathFinder.search finds the true shortest way", async () => {
  await forAll([anyLevel, fc.nat()], (level, pick) => {
    const board = new Board(level);
    const goal = pick % board.size;
    const paths = new PathFinder(board);
    if (board.isWall(goal)) return;
    const moves = paths.search(0, goal);
    assertEquals(moves, distances(board, 0).get(goal));
    if (moves) {
      assertEquals(paths.pathTo(goal).reduce((cell, way) => board.next(cell, way), 0), goal);
    }
  });
});

Deno.test("Random gives the numbers that stored replays depend on", () => {
  const draw = (random, bound) => [1, 2, 3, 4].map(() => random.below(bound));
  assertEquals(draw(new Random(0), 1000), [854, 19, 756, 319]);
  assertEquals(draw(new Random(0xffff_ffff, 2), 3_000_000_000), [
    169198618,
    2148406785,
    916859762,
    1534994226,
  ]);
});
