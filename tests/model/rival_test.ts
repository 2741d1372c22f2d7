import { assert, assertEquals } from "@std/assert";
import { Rival } from "../../model/players/pilots/rival.ts";
import { duelShare, gameOf } from "../support/games.ts";

const move = (picture, strength, seat = 0) => new Rival(gameOf(picture), seat, strength).next();

Deno.test("each strength wins at least 70% of 200 duels against the one below", () => {
  for (const [strength, below] of [["medium", "easy"], ["hard", "medium"]]) {
    const share = duelShare(strength, below);
    assert(share >= 0.7, `${strength} won ${share}`);
  }
});

Deno.test("only an easy Rival follows an apple into a pocket, or into a head-on meeting", () => {
  for (const picture of [".....XX >>>>E.f .....XX", "....... >>EfW<< ......."]) {
    assertEquals(["easy", "medium", "hard"].map((strength) => move(picture, strength) === "E"), [
      true,
      false,
      false,
    ]);
  }
});

Deno.test("a hard Rival leaves an apple that it would lose, for one that it wins", () => {
  const picture = "f.....N...f.. ......^....N. ......^....^. ............. .............";
  assertEquals([move(picture, "medium"), move(picture, "hard")], ["E", "W"]);
});

Deno.test("a hard Rival shuts a rival in, where a medium one goes for the apple", () => {
  const picture = "......... ......... ......f.. >>>>>>E.. >>>>E....";
  assertEquals([move(picture, "medium"), move(picture, "hard")], ["N", "S"]);
});
