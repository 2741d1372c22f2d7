// No twist that changes the way to the apple kills unfairly. The search here plays real steps, and shares nothing with the
// one that the twists make before they act.

import { assert, assertEquals } from "@std/assert";
import { Random } from "../../model/base/random.ts";
import { POSITION } from "../../model/game/position.ts";
import { SPEEDS } from "../../model/game/rules.ts";
import { DIRECTIONS, openLevel, opposite } from "../../model/mod.ts";
import { Rival } from "../../model/players/pilots/rival.ts";
import { firstRulesWithTwists } from "../../model/rules/twists/twists.ts";
import { matchOf, TWIST_PAIRS } from "../support/games.ts";

const DEPTH = 9;
const STEPS = 150;
const DEADLY = ["box", "shield", "stone", "mine", "mirror", "poison"];
const MIXTURES = TWIST_PAIRS.filter((twists) =>
  firstRulesWithTwists(twists) === 4 && !twists.includes("peaceful")
);

function survives(position, steps) {
  if (position.status !== "playing" || steps === 0) return position.status !== "dead";
  return DIRECTIONS.some((way) => {
    if (way === opposite(position.snakes[0].heading)) return false;
    const next = position.copy();
    next.snakes[0].intend(way);
    next.step();
    return survives(next, steps - 1);
  });
}

/** Whether every apple, key and crate can be walked to, if bodies are left aside. */
function isUnsealed({ board, snakes, foods, pieces }) {
  const solid = pieces.filter(({ kind }) => ["box", "stone", "mine", "poison"].includes(kind.name));
  const reached = new Set([snakes[0].head]);
  for (const cell of reached) {
    for (const next of DIRECTIONS.map((way) => board.next(cell, way))) {
      if (board.isOpen(next) && solid.every((piece) => piece.cell !== next)) reached.add(next);
    }
  }
  return [...foods, ...pieces.filter(({ kind }) => kind.leadsToApple)]
    .every(({ cell }) => reached.has(cell));
}

Deno.test("under each new twist and each pair, what appears is far off and leaves a way on", () => {
  const random = new Random(1);
  const checked = new Set();
  for (const [seed, twists] of MIXTURES.entries()) {
    const match = matchOf({ levels: [openLevel(12, 11)], seed, variant: { twists } });
    const { game } = match;
    const { board, snakes: [snake] } = game;
    const pilot = new Rival(game, 0, "medium");
    while (!match.roundOver && match.steps < STEPS) {
      const outlined = game.pieces.filter(({ kind }) => kind.name === "clay").map(({ cell }) =>
        cell
      );
      const events = match.step([DIRECTIONS[random.below(200)] ?? pilot.next()]);
      const where = `${twists}, seed ${seed}, step ${match.steps}\n${game}`;
      const fresh = game.pieces.filter(({ kind, placedAt }) =>
        placedAt === game.tick && [...DEADLY, "blast"].includes(kind.name)
      );
      if (match.roundOver || fresh.length === 0) continue;
      const without = game[POSITION].copy();
      const [x, y] = board.pointOf(snake.head);
      for (const piece of fresh) {
        const [across, down] = board.pointOf(piece.cell);
        const far = Math.max(Math.abs(across - x), Math.abs(down - y));
        const isForetold = piece.kind.name === "stone" && outlined.includes(piece.cell) &&
          board.distance(snake.head, piece.cell) > 1;
        assert(
          far > 3 || piece.kind.strikes || isForetold,
          `a ${piece.kind.name} is near: ${where}`,
        );
        checked.add(piece.kind.name);
        without.takePiece(piece);
      }
      assert(survives(game[POSITION], DEPTH) || !survives(without, DEPTH), `no way on: ${where}`);
      assert(events.some(({ type }) => type === "walled") || isUnsealed(game), `sealed: ${where}`);
    }
  }
  assertEquals(checked, new Set([...DEADLY, "blast"]));
});

Deno.test("at the top speed, a snake that runs at each new piece is killed by none under 600 ms old", () => {
  let held = 0;
  let killed = 0;
  for (const twist of ["keys", "shield", "mines", "statue", "poison"]) {
    for (let seed = 0; seed < 40; seed++) {
      const variant = { twists: [twist] };
      const match = matchOf({ levels: [openLevel(12, 11)], speed: "turbo", seed, variant });
      const { game } = match;
      const { board, snakes: [snake] } = game;
      const pilot = new Rival(game, 0, "easy");
      while (!match.roundOver && match.steps < STEPS) {
        const before = [...game.pieces];
        const aim = before.findLast(({ kind }) => !kind.isFlat && !kind.reward);
        const far = (way) => board.distance(board.next(snake.head, way), aim.cell);
        const ways = DIRECTIONS.filter((way) =>
          way !== opposite(snake.heading) && board.isOpen(board.next(snake.head, way))
        );
        const events = match.step([aim ? ways.sort((a, b) => far(a) - far(b))[0] : pilot.next()]);
        held += events.filter(({ type }) => type === "blocked").length;
        if (snake.death?.cause !== "piece") continue;
        const cell = snake.death.piece === "blast"
          ? snake.head
          : board.next(snake.head, snake.heading);
        const killer = before.find((piece) =>
          piece.cell === cell && piece.kind.name === snake.death.piece
        );
        assert(
          killer.placedAt === 0 || (game.tick - killer.placedAt) * SPEEDS.turbo.stepMs >= 600,
          `${twist}, seed ${seed}`,
        );
        killed++;
      }
    }
  }
  assert(held > 10 && killed > 50, `${held} held back, ${killed} killed`);
});
