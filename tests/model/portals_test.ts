import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { portalLevels } from "../../levels/portal_levels.ts";
import { DIRECTIONS, opposite } from "../../model/base/geometry.ts";
import { InputError } from "../../model/base/input_error.ts";
import { Board } from "../../model/game/board.ts";
import { PathFinder } from "../../model/game/path_finder.ts";
import { levelIdentity } from "../../model/levels/level.ts";
import { unreachableCells } from "../../model/levels/remarks.ts";
import { startGame } from "../../model/levels/start.ts";
import { parseWrittenLevel } from "../../model/levels/text/stored_level.ts";
import { formatLevel } from "../../model/levels/text/writer.ts";
import { solve } from "../../model/players/autopilot/solve.ts";
import { withUsablePortals } from "../../server/old_formats/level_texts.ts";
import { anyPortalLevel, forAll, levelOf, matchOf, play, shown } from "../support/games.ts";

const gameOn = (text) =>
  startGame(levelOf(text), { rules: { ...matchOf().game.rules, apples: 0 } });

Deno.test("a head comes out beyond the other end, keeping its heading, and the body follows", () => {
  const game = gameOn("8 2 start=2,0,E portal=3,0,4,1");
  const boards = [];
  for (const move of "...") boards.push((play(game, move), shown(game)));
  assertEquals(boards, [".ssO.... ....OS..", "..sO.... ....OsS.", "...O.... ....OssS"]);
});

Deno.test("what lies beyond the other end is what a snake hits, even another portal", () => {
  const ends = [
    "8 2 start=2,0,E portal=3,0,7,1",
    "8 2 start=2,0,E portal=3,0,4,1\n5 1 5 1",
    "8 2 start=2,0,E portal=3,0,0,1 portal=1,1,5,0",
  ]
    .map(gameOn).map((game) => (game.step(), game.snakes[0].death?.cause ?? game.snakes[0].head));
  assertEquals(ends, ["edge", "wall", 6]);
});

Deno.test("every move can be retraced, and PathFinder finds the shortest way through portals", async () => {
  await forAll([anyPortalLevel, fc.nat()], (level, pick) => {
    const board = new Board(level);
    const moves = new Map([[0, 0]]);
    const goal = pick % board.size;
    for (const [cell, taken] of moves) {
      for (const way of DIRECTIONS) {
        const next = board.next(cell, way);
        if (!board.isOpen(next)) continue;
        assertEquals(board.next(next, opposite(way)), cell);
        if (!moves.has(next)) moves.set(next, taken + 1);
      }
    }
    if (board.isOpen(goal)) assertEquals(new PathFinder(board).search(0, goal), moves.get(goal));
    assertEquals(levelOf(formatLevel(level)).portals ?? [], level.portals);
  });
});

Deno.test("a portal joins rooms, and is part of a level's identity in any order", () => {
  assertEquals(unreachableCells(levelOf("9 3 portal=1,1,7,1\n4 0 4 2")), []);
  const [a, b, other] = [
    "portal=1,1,7,1 portal=2,2,3,3",
    "portal=3,3,2,2 portal=7,1,1,1",
    "portal=1,1,2,2 portal=7,1,3,3",
  ]
    .map((extras) => levelIdentity(levelOf(`9 9 ${extras}`)));
  assert(a === b && a !== other);
});

Deno.test("a bad portal is refused, but a level that release 1 saved with one still opens", () => {
  for (
    const [text, words] of [
      ["9 9 portal=1,1,2", "x1,y1,x2,y2"],
      ["9 9 portal=1,1,9,1", "x from 0 to 8"],
      ["9 9 portal=1,1,2,2\n2 2 2 2", "no wall"],
      ["9 9 portal=1,1,1,1", "two different cells"],
      ["9 9 portal=1,1,2,2 portal=2,2,3,3", "other portal"],
      ["9 9 start=1,1 portal=1,1,2,2", "no start"],
      ["9 9 portal=1,1,2,2 start=1,1", "no portal"],
      ["2 1 portal=0,0,1,0", "no free cell"],
      [
        `30 2 ${Array.from({ length: 25 }, (_, x) => `portal=${x},0,${x},1`).join(" ")}`,
        "at most 24",
      ],
    ]
  ) {
    assertThrows(() => levelOf(text), InputError, words);
    assertEquals(parseWrittenLevel(withUsablePortals(text), "untitled").portals, undefined);
  }
  assertThrows(
    () => new Board({ ...levelOf("3 3"), portals: [[[0, 0], [3, 0]]] }),
    RangeError,
    "portal",
  );
});

Deno.test("each portal level is all reachable, has room beyond every end, and the autopilot fills it", () => {
  for (const level of portalLevels()) {
    const board = new Board(level);
    const { room, snakes: [{ length }] } = solve(matchOf({ levels: [level] }).setup).match.game;
    assertEquals(unreachableCells(level), []);
    for (const [x, y] of level.portals.flat()) {
      for (const [dx, dy] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
        assert(
          [1, 2].every((far) => board.isOpen(board.cellAt(x + far * dx, y + far * dy))),
          level.name,
        );
      }
    }
    assert(length > 0.95 * room, level.name);
  }
});
