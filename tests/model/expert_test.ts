import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { openLevel } from "../../model/levels/level.ts";
import { Expert } from "../../model/players/expert/expert.ts";
import { Sketch } from "../../model/players/expert/sketch.ts";
import { Rival } from "../../model/players/pilots/rival.ts";
import { firstWins, forAll, gameOf, matchOf } from "../support/games.ts";

const RULES = [{ ruleSet: "battlesnake" }, { ruleSet: "battlesnake-royale" }, {
  ruleSet: "battlesnake-wrapped",
}, {}];

Deno.test("a Sketch plays as the game does, and takes its moves back", async () => {
  await forAll(
    [fc.constantFrom(...RULES), fc.integer({ min: 2, max: 4 }), fc.nat()],
    (rules, seats, seed) => {
      const match = matchOf({
        mode: "duel",
        rulesVersion: 4,
        seats,
        seed,
        levels: [openLevel(9, 9)],
        ...rules,
      });
      const { game } = match;
      const sketch = new Sketch(game);
      const pilots = game.snakes.map((_, seat) => new Rival(game, seat, "medium"));
      const stateOf = (one) =>
        game.snakes.map((_, seat) =>
          one.isAlive(seat) && [one.head[seat], one.might(seat), one.life[seat]]
        );
      while (!match.roundOver) {
        const moves = pilots.map((pilot, seat) =>
          game.snakes[seat].death ? undefined : pilot.next()
        );
        sketch.read();
        const before = [stateOf(sketch), [...sketch.owner], [...sketch.apple]];
        const targets = Int32Array.from(
          moves,
          (move, seat) => move ? game.board.next(game.snakes[seat].head, move) : -1,
        );
        // The search never offers a move into a body, so a sketch need not judge one.
        const isOffered = targets.every((cell, seat) =>
          !moves[seat] || cell >= 0 && sketch.opensAt(cell) <= 1
        );
        sketch.play(targets);
        const foreseen = stateOf(sketch);
        sketch.takeBack();
        assertEquals([stateOf(sketch), [...sketch.owner], [...sketch.apple]], before);
        match.step(moves);
        sketch.read();
        if (isOffered) {
          assertEquals(foreseen, stateOf(sketch));
        }
      }
    },
    40,
  );
});

Deno.test("Expert sees a trap that takes several moves, and plays the same game every time", () => {
  // Going on east shuts the other snake in along the edge.
  const game = gameOf("......... ......... >>>>>E... >>>>E....", { longerWins: true });
  const expert = new Expert(game, 0);
  const victim = new Rival(game, 1, "hard");
  while (!game.snakes.some(({ death }) => death) && game.tick < 12) {
    [expert.next(), victim.next()].forEach((move, seat) => game.turn(move, seat));
    game.step();
  }
  assertEquals(game.snakes.map(({ death }) => !!death), [false, true]);
  const turns = () => {
    let played;
    assert(
      firstWins(
        ["expert", "hard"],
        3,
        { levels: [openLevel(8, 8)] },
        (step, match) => (step(), played = match),
      ),
    );
    return played.replay().turns;
  };
  assertEquals(turns(), turns());
});
