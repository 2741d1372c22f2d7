import { assert, assertEquals } from "@std/assert";
import { Wall } from "../../model/game/wall.ts";
import { startGame } from "../../model/levels/start.ts";
import { SimplePilot } from "../../model/players/pilots/simple_pilot.ts";
import { gameOf, levelOf, play } from "../support/games.ts";

Deno.test("SimplePilot takes the shortest way round a wall, and shows it", () => {
  const game = gameOf("..X.. >EXf. ..X.. ..... .....");
  const pilot = new SimplePilot(game);
  play(game, pilot.next());
  assertEquals(pilot.plan(), [16, 17, 18, 13, 8]);
});

Deno.test("SimplePilot leaves an apple in a dead end", () => {
  const game = gameOf("....XXX >>>E..f ....XXX");
  const pilot = new SimplePilot(game);
  for (let step = 0; step < 60; step++) play(game, pilot.next());
  assertEquals([game.status, game.snakes[0].apples], ["playing", 0]);
  assert(pilot.wayTo(game.foods[0].cell) && pilot.work > 0);
});

Deno.test("SimplePilot finds its way round a long wall on a large board", () => {
  const game = startGame(levelOf("200 200\n3 95 199 95"));
  const pilot = new SimplePilot(game);
  for (let step = 0; step < 3000; step++) play(game, pilot.next());
  assert(game.status === "playing" && game.snakes[0].apples >= 8);
});

Deno.test("SimplePilot sees a wall that is added after it was made, and goes for the nearest apple", () => {
  const game = gameOf("f....... ........ ..>E...f ........");
  const pilot = new SimplePilot(game);
  play(game, pilot.next());
  game.addWall(new Wall(5, 2, 5, 2));
  for (let step = 0; step < 5; step++) play(game, pilot.next());
  assertEquals([game.status, game.snakes[0].head], ["playing", 23]);
});
