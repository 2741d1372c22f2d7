import { assert, assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { DIRECTIONS } from "../../model/base/geometry.ts";
import { eliminationsOf, placingsOf } from "../../model/game/eliminations.ts";
import { POSITION } from "../../model/game/position.ts";
import { CLASSIC_RULES } from "../../model/game/rules.ts";
import { openLevel } from "../../model/levels/level.ts";
import { Rival } from "../../model/players/pilots/rival.ts";
import { Playback } from "../../model/replays/playback.ts";
import { GameManager } from "../../model/rules/game_manager.ts";
import { ruleSetWith, SNAKE } from "../../model/rules/snake/rule_set.ts";
import { peaceful } from "../../model/rules/twists/peaceful.ts";
import { TWIST_NAMES } from "../../model/rules/twists/twists.ts";
import { matchOf } from "../support/games.ts";
import { keyOf } from "../support/position_key.ts";

const PEACEFUL = ruleSetWith([peaceful]);

const KINDS = {
  c: { name: "crate", glyph: "c", blocks: true, meet: () => "push" },
  d: { name: "door", glyph: "d", blocks: true, meet: (_, way) => way === "E" ? "block" : "die" },
  r: { name: "rock", glyph: "r", blocks: true },
  m: { name: "mine", glyph: "m", meet: () => "die" },
  _: { name: "chalk", glyph: "_", isFlat: true },
  p: { name: "plate", glyph: "p" },
  b: { name: "bun", glyph: "b", reward: { worth: 2, growth: 1 } },
};

/** A game on rows of text. `>` and `<` are heads with one more cell behind them; letters are pieces. */
function gameOn(picture, hooks = {}, { ruleSet, ...rules } = {}) {
  const rows = picture.split("/");
  const cells = [...rows.join("")];
  const afterStock = (context) =>
    cells.forEach((glyph, cell) => KINDS[glyph] && context.putPiece(KINDS[glyph], cell));
  const game = new GameManager(rows[0].length, rows.length, {
    rules: { ...CLASSIC_RULES, apples: 0, ...rules },
    ruleSet,
    twists: [{ name: "test", stream: 99, afterStock, ...hooks }],
  });
  cells.forEach((glyph, cell) => {
    const [x, y] = game.board.pointOf(cell);
    const back = { ">": -1, "<": 1 }[glyph];
    if (back) game.addSnake([[x, y], [x + back, y]], back < 0 ? "E" : "W");
  });
  game.stock();
  return game;
}

function assertGridIsTrue(game) {
  const bodies = game.snakes.flatMap((snake) => snake.death ? [] : snake.cells());
  const solid = game.pieces.filter(({ kind }) => kind.blocks).map(({ cell }) => cell);
  const taken = [...Array(game.board.size).keys()].filter((cell) => !game.isFree(cell));
  assertEquals(taken, [...bodies, ...solid].sort((a, b) => a - b));
}

for (
  const [what, before, steps, after, events, rules] of [
    ["passes over a piece, which stays", ".>p...", 3, "..psS.", []],
    ["grows at once from one that it picks up", ".>b...", 3, "..ssS.", ["took"]],
    ["pushes a crate", ".>c...", 2, "..sSc.", ["pushed", "pushed"]],
    ["pushes a crate over a mark", ".>c_...", 3, "...sSc.", ["pushed", "pushed", "pushed"]],
    ["is blocked by a crate at the edge", ".>c.", 2, ".sSc", ["pushed", "blocked"]],
    ["is blocked by a crate before another", ".>cc.", 1, "sScc.", ["blocked"]],
    ["can't push a crate to where a head goes", ".>c.<.", 1, "sScSs.", ["blocked"]],
    ["can't push to where another crate goes", ".>c.c<.", 1, "sSc.cSs", ["blocked", "blocked"]],
    ["is blocked from one side, and dies from the other", ".>d<.", 1, "sSdSs", ["blocked", "died"]],
    ["dies on a piece that blocks", ".>r.", 1, "sSr.", ["died"]],
    ["dies on one that does not", ".>m.", 1, "sSm.", ["died"]],
    ["waits there if nothing kills", ".>m.", 1, "sSm.", ["blocked"], { ruleSet: PEACEFUL }],
    ["hits the tail of one that is blocked", ".>.>d", 1, "sSsSd", ["blocked", "died"]],
    ["hits the tail of one that picks up growth", ".>.>b", 1, "sSssS", ["died", "took"]],
    ["follows the tail of one that moves on", ".>.>p", 1, ".sSsS", []],
  ]
) {
  Deno.test(`a head ${what}`, () => {
    const game = gameOn(before, {}, rules);
    const seen = [];
    for (let step = 0; step < steps; step++) {
      seen.push(...game.step().map(({ type }) => type));
      assertGridIsTrue(game);
    }
    assertEquals([String(game), seen], [after, events]);
  });
}

Deno.test("a twist can steer before the move, and move, change and remove its pieces", () => {
  const game = gameOn(".>r./....", {
    beforeMove: (context) => context.steer(0, context.tick === 1 ? "S" : "E"),
    afterStep(context) {
      const [rock] = context.pieces;
      if (rock.data) context.takePiece(rock);
      else context.changePiece(rock, { cell: 3, data: { cracks: 1 } });
    },
  });
  const boards = [1, 2].map(() => (game.step(), assertGridIsTrue(game), String(game)));
  assertEquals(boards, [".s.r\n.S..", "....\n.sS."]);
});

Deno.test("a piece can't be put on another, and one that blocks not on a snake", () => {
  for (const [kind, cell] of [[KINDS.p, 4], [KINDS.r, 1]]) {
    const game = gameOn(".>..p", { beforeMove: (context) => context.putPiece(kind, cell) });
    assertThrows(() => game.step(), RangeError, "no room");
  }
});

Deno.test("a new piece only blocks until it has been on the board for 600 ms", () => {
  for (const [speed, steps] of [["extra-slow", 2], ["normal", 6], ["turbo", 11]]) {
    const afterStep = (context) => context.tick === 1 && context.putPiece(KINDS.r, 3);
    const game = gameOn(".>..", { afterStep }, { speed });
    while (game.status === "playing") game.step();
    assertEquals(game.snakes[0].death, { cause: "piece", piece: "rock", tick: 1 + steps });
  }
});

Deno.test("a twist's kill ends the step, except where nothing kills", () => {
  const hooks = { beforeMove: (context) => context.kill(0, "wall") };
  const [game, harmless] = [SNAKE, PEACEFUL].map((ruleSet) => gameOn(".>.", hooks, { ruleSet }));
  assertEquals(game.step(), [{ type: "died", seat: 0, cause: "wall" }]);
  assertEquals([game.status, String(game), harmless.step()], ["dead", "sS.", []]);
});

Deno.test("eliminations say how, when and by whom, and give the placings", () => {
  const game = gameOn(".>.<../.>..../...>../.>.>d.");
  for (const _ of [1, 2, 3]) game.step();
  assertEquals(eliminationsOf(game.snakes), [
    { seat: 0, cause: "snake", by: 1, tick: 1 },
    { seat: 1, cause: "snake", by: 0, tick: 1 },
    { seat: 4, cause: "snake", by: 5, tick: 1 },
    { seat: 3, cause: "edge", tick: 3 },
  ]);
  assertEquals(placingsOf(game.snakes), [4, 4, 1, 3, 4, 1]);
});

Deno.test("a position's copy plays on exactly as it does, and leaves it alone", () => {
  const property = fc.property(
    fc.subarray([...TWIST_NAMES]),
    fc.nat(),
    fc.nat(80),
    (twists, seed, at) => {
      const { game } = matchOf({ levels: [openLevel(12, 12)], seed, variant: { twists } });
      const pilot = new Rival(game, 0, "medium");
      const position = game[POSITION];
      const played = [];
      const play = (one, way) => (one.snakes[0].intend(way), [one.step(), keyOf(one)]);
      while (game.tick < at && game.status === "playing") play(position, pilot.next());
      const copy = position.copy();
      const key = keyOf(position);
      for (const way of DIRECTIONS) play(position.copy(), way);
      assertEquals([keyOf(position), keyOf(copy)], [key, key]);
      while (played.length < 80 && game.status === "playing") {
        const way = pilot.next();
        played.push([way, play(position, way)]);
      }
      for (const [way, result] of played) assertEquals(play(copy, way), result);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});

Deno.test("a key is the same by any way to a position, and differs with a snake or a piece", () => {
  const keyAfter = (moves, picture = ".>../..../p...") => {
    const game = gameOn(picture);
    for (const way of moves) game.turn(way), game.step();
    assert(game.status === "playing");
    return keyOf(game[POSITION]);
  };
  assertEquals(keyAfter("SWNE"), keyAfter(""));
  assertEquals(keyAfter("ESE"), keyAfter("SWNEESE"));
  assertNotEquals(keyAfter("ES"), keyAfter("SE"));
  assertNotEquals(keyAfter(""), keyAfter("", ".>../..../.p.."));
  assertNotEquals(keyAfter(""), keyAfter("", ".>../..../b..."));
});

Deno.test("a match records its game's turn, and a later reversal does not undo it", () => {
  const match = matchOf({ levels: [openLevel(9, 9)] });
  match.step(["N"]);
  for (const way of "ES") match.game.turn(way);
  match.step();
  const playback = new Playback(match.replay());
  while (!playback.done) playback.step();
  assertEquals([match, playback.match].map(({ game }) => game.snakes[0].heading), ["E", "E"]);
});
