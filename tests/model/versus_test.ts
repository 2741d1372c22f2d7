import { assert, assertEquals } from "@std/assert";
import { builtInLevel } from "../../levels/catalog.ts";
import { winnerOf } from "../../model/matches/modes/versus/rules_1.ts";
import { TWIST_NAMES } from "../../model/rules/twists/twists.ts";
import { duelShare, gameOf, play, rotated, shown, versusRound } from "../support/games.ts";

const RULES = { rulesVersion: 2 };

for (
  const [situation, picture, lengths] of [
    ["a meeting", ">>E.W<", [3]],
    ["a meeting on an apple", ">>EfW<", [4]],
    ["a swap of cells", ">>EW<", [3]],
    ["a swap with a lone head", ">EW", [2]],
    ["a meeting of equals", ">E.W<", []],
    ["a meeting of three, two of them longest", ">E.W< ..N..", []],
    ["a meeting in a wall", ">>EXW<", []],
  ]
) {
  Deno.test(`where the longer snake wins, ${situation} leaves lengths [${lengths}]`, () => {
    let turned = picture;
    for (let turns = 0; turns < 4; turns++, turned = rotated(turned)) {
      const game = gameOf(turned, { longerWins: true });
      game.step();
      assertEquals(
        game.snakes.flatMap(({ death, length }) => death ? [] : [length]),
        lengths,
        turned,
      );
    }
  });
}

Deno.test("a snake starves on the step that its time is up, unless it eats in that step", () => {
  const game = gameOf(">E...... >E..f...", { starvesAfter: 3, growth: 0 });
  assertEquals(play(game, "...").map(({ type, cause }) => cause ?? type), ["hunger", "ate"]);
  play(game, "..");
  assertEquals([shown(game), game.snakes[1].death], ["........ .....sS.", undefined]);
});

Deno.test("under rules 2 each strength still beats the one below, and circling beats neither", () => {
  for (const [strength, below] of [["medium", "easy"], ["hard", "medium"]]) {
    assert(duelShare(strength, below, RULES) >= 0.7, strength);
    assert(duelShare("circling", strength, RULES) <= 0.02, strength);
  }
});

Deno.test("the computer players eat under every twist, and a peaceful round goes to the first to ten", () => {
  for (const name of TWIST_NAMES) {
    const changes = { variant: { twists: [name] }, levels: [builtInLevel("arena")] };
    const rounds = [1, 2, 3, 4, 5].map((seed) =>
      versusRound(["hard", "medium"], { ...changes, seed })
    );
    assert(
      rounds.reduce((sum, { game }) => sum + game.snakes[0].apples + game.snakes[1].apples, 0) > 50,
      name,
    );
    for (const { game, rounds: [round] } of name === "peaceful" ? rounds : []) {
      assertEquals(game.snakes[winnerOf(round)].apples, 10);
    }
  }
});
