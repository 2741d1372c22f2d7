// The twists that change the way to an apple, as rules 4 have them.

import { assert, assertEquals } from "@std/assert";
import { builtInLevel } from "../../levels/catalog.ts";
import { autopilotFor, DIRECTIONS, openLevel, opposite } from "../../model/mod.ts";
import { stateLine } from "../../server/bots/state_line.ts";
import { matchOf, versusRound } from "../support/games.ts";

function under(twist, variant = {}, seed = 1) {
  return matchOf({
    levels: [openLevel(17, 15)],
    seed,
    rulesVersion: 4,
    variant: { twists: [twist], ...variant },
  });
}

function piecesOf({ game }, name) {
  return game.pieces.filter(({ kind }) => kind.name === name);
}

/** Lets the pilot play until a step has an event that passes a test, and returns that event. */
function playUntil(match, isWanted) {
  const pilot = autopilotFor(match.game);
  while (!match.roundOver && match.steps < 1000) {
    const event = match.step([pilot.next()]).find(isWanted);
    if (event) return event;
  }
  throw new Error(`It never happened:\n${match.game}`);
}

/** Walks to a cell by a shortest way over free cells, whatever is on that cell. Returns the last events. */
function walkTo(match, goal) {
  const { game } = match;
  const { board, snakes: [snake] } = game;
  const routes = new Map([[snake.head, []]]);
  for (const [cell, route] of routes) {
    for (const way of DIRECTIONS) {
      const next = board.next(cell, way);
      const isClear = game.isFree(next) &&
        [...game.foods, ...game.pieces].every((one) => one.cell !== next);
      if (!routes.has(next) && (next === goal || isClear)) routes.set(next, [...route, way]);
    }
  }
  return routes.get(goal).map((way) => match.step([way])).at(-1);
}

const ate = ({ type }) => type === "ate";

Deno.test("keys: a box kills, and its key turns it into an apple", () => {
  const careless = under("keys");
  const match = under("keys");
  const [box] = piecesOf(match, "box");
  assertEquals(match.game.foods, []);
  for (const way of "ESW") careless.step([way]);
  walkTo(careless, box.cell);
  assertEquals(careless.game.snakes[0].death.piece, "box");
  walkTo(match, piecesOf(match, "key")[0].cell);
  assertEquals([match.game.foods.map(({ cell }) => cell), match.game.pieces, match.score], [
    [box.cell],
    [],
    0,
  ]);
});

Deno.test("keys: each of several keys opens its own box", () => {
  const match = under("keys", { apples: 3 });
  const key = piecesOf(match, "key")[1];
  const box = piecesOf(match, "box").find(({ data }) => data.pair === key.data.pair);
  walkTo(match, key.cell);
  assertEquals(match.game.foods.map(({ cell }) => cell), [box.cell]);
});

Deno.test("crates: the apple appears on the target", () => {
  const match = under("crates");
  const [target] = piecesOf(match, "target");
  playUntil(match, ({ type }) => type === "released");
  assertEquals([match.game.foods.map(({ cell }) => cell), match.game.pieces], [[target.cell], []]);
});

Deno.test("crates: one that is pushed to the edge, away from its target, is replaced", () => {
  const match = under("crates");
  const { board } = match.game;
  const [crate] = piecesOf(match, "crate");
  walkTo(match, board.next(crate.cell, crate.data.push));
  while (!match.step([opposite(crate.data.push)]).some(({ act }) => act === "broke")) {
    assert(!match.roundOver);
  }
  assertEquals([piecesOf(match, "crate").map(({ placedAt }) => placedAt), match.score], [[
    match.game.tick,
  ], 0]);
});

Deno.test("poison: it costs points and four cells, and goes with its apple", () => {
  const match = under("poison", { length: 8 });
  const [snake] = match.game.snakes;
  for (let apples = 0; apples < 3; apples++) playUntil(match, ate);
  assertEquals(piecesOf(match, "poison").map(({ placedAt }) => placedAt), [match.game.tick]);
  const { score } = match;
  const grown = snake.length + snake.owed;
  const took = walkTo(match, piecesOf(match, "poison")[0].cell).find(({ type }) => type === "took");
  assert(took.points < 0);
  assertEquals([match.score, snake.length], [score + took.points, grown - 4]);
});

Deno.test("shield: a closed side kills, and an open one feeds", () => {
  for (const side of DIRECTIONS) {
    const match = under("shield", {}, 3);
    const { board } = match.game;
    const [shield] = piecesOf(match, "shield");
    for (const way of "ESWN") match.step([way]);
    walkTo(match, board.next(shield.cell, side));
    match.step([opposite(side)]);
    assertEquals(
      [match.apples, match.game.snakes[0].death?.piece],
      shield.data.open.includes(side) ? [1, undefined] : [0, "shield"],
    );
  }
});

Deno.test("mirror: the reflection lies opposite, eats, and kills", () => {
  const match = under("mirror");
  const { board, snakes: [snake], foods: [apple] } = match.game;
  const facing = (cell) => board.size - 1 - cell;
  assertEquals(walkTo(match, facing(apple.cell)).find(ate).cell, apple.cell);
  for (let apples = 0; apples < 4; apples++) playUntil(match, ate);
  const cells = piecesOf(match, "mirror").map(({ cell }) => facing(cell));
  assert(cells.length > 5 && cells.every((cell) => snake.cells().includes(cell)));
  const headlong = under("mirror", { length: 14 });
  for (const way of "NNNEESSSSSWWWW") headlong.step([way]);
  assertEquals(headlong.game.snakes[0].death?.piece, "mirror");
});

Deno.test("statue: stone lies where the body was at a bite, and lasts three apples", () => {
  const match = under("statue", { length: 8 });
  playUntil(match, ate);
  const shape = match.game.snakes[0].cells();
  playUntil(match, ate);
  playUntil(match, ate);
  const oldest = piecesOf(match, "stone").filter(({ data }) => data.apples === 1);
  assert(oldest.length > 0 && oldest.every(({ cell }) => shape.includes(cell)));
  assert(playUntil(match, ({ act }) => act === "crumbled"));
  assert(
    piecesOf(match, "stone").every(({ placedAt }) =>
      oldest.every((one) => one.placedAt !== placedAt)
    ),
  );
});

Deno.test("mines: one shows its reach for six steps, goes off, and is gone", () => {
  const match = under("mines");
  const { cell } = playUntil(match, ({ act }) => act === "armed");
  const armedAt = match.game.tick;
  const { pieces } = JSON.parse(stateLine(match.game));
  assertEquals(pieces.find(({ kind, timeLeft }) => kind === "mine" && timeLeft), {
    kind: "mine",
    at: match.game.board.pointOf(cell),
    timeLeft: 6,
  });
  assert(piecesOf(match, "blast").length >= 9);
  playUntil(match, (event) => event.act === "exploded" && event.cell === cell);
  assertEquals([
    match.game.tick - armedAt,
    match.game.pieces.filter((piece) => piece.cell === cell),
  ], [6, []]);
});

Deno.test("arrows: a turn steers the next head there, whatever is pressed, and only once", () => {
  const match = under("arrows");
  const [snake] = match.game.snakes;
  const start = snake.head;
  for (const way of "EENNWWSS") match.step([way]);
  assertEquals([snake.head, snake.intent], [start, "E"]);
  match.step(["S"]);
  assertEquals([snake.heading, match.game.pieces.filter(({ cell }) => cell === start)], ["E", []]);
});

Deno.test("a peaceful round between easy players ends, even on pocket and serpent", () => {
  for (const name of ["pocket", "serpent"]) {
    for (let seed = 0; seed < 5; seed++) {
      const changes = {
        levels: [builtInLevel(name)],
        rulesVersion: 4,
        seed,
        variant: { twists: ["peaceful"] },
      };
      let steps = 0;
      versusRound(["easy", "easy"], changes, (step) => (assert(++steps < 6000, name), step()));
    }
  }
});
