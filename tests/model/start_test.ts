import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../model/base/input_error.ts";
import { openLevel } from "../../model/levels/level.ts";
import { startGame } from "../../model/levels/start.ts";
import { levelOf, play } from "../support/games.ts";

for (
  const [situation, text, body, heading] of [
    ["on the centre, heading north", "7 8", "3,4 3,5 3,6", "N"],
    ["with growth owed where the body does not fit", "5 5\n2 3 2 3", "2,2", "N"],
    ["beside a wall on the centre, north preferred", "9 9\n4 4 4 4", "4,3", "N"],
    ["turned away from a wall that it would face", "9 9\n4 3 4 3", "4,4 3,4 2,4", "E"],
    ["in the largest region", "11 5\n4 0 4 4\n6 0 6 4\n7 0 8 4", "3,2", "W"],
    ["with the most room that there is", "3 1", "0,0", "E"],
    ["where the level says", "9 9 start=2,1,E", "2,1 1,1 0,1", "E"],
  ]
) {
  Deno.test(`startGame starts ${situation}`, () => {
    const { board, snakes: [snake] } = startGame(levelOf(text));
    assertEquals([snake.cells().map((cell) => board.pointOf(cell)).join(" "), snake.heading], [
      body,
      heading,
    ]);
    assertEquals(snake.length + snake.owed, 3);
  });
}

Deno.test("startGame and steps end on the smallest boards", () => {
  for (
    const [width, height, moves, status] of [
      [1, 1, "..", "won"],
      [1, 9, ".........", "dead"],
      [2, 2, "NWS", "won"],
    ]
  ) {
    const game = startGame(openLevel(width, height));
    play(game, moves);
    assertEquals(game.status, status);
  }
});

Deno.test("startGame puts rivals opposite each other, and moves the seats on each round", () => {
  const heads = (round) =>
    startGame(openLevel(12, 12), { round }, 2).snakes.map(({ head }) => head);
  assertEquals(heads(0)[0] + heads(0)[1], 143);
  assertEquals(heads(1), heads(0).toReversed());
  assertThrows(() => startGame(openLevel(2, 1), {}, 6), InputError, "no room for 6 snakes");
});
