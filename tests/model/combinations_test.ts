import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { DIRECTIONS } from "../../model/base/geometry.ts";
import { InputError } from "../../model/base/input_error.ts";
import { Random } from "../../model/base/random.ts";
import { reachableCells } from "../../model/game/regions.ts";
import { openLevel } from "../../model/levels/level.ts";
import { autopilotFor } from "../../model/players/autopilot/autopilot_for.ts";
import { Rival } from "../../model/players/pilots/rival.ts";
import { playReplay } from "../../model/replays/playback.ts";
import { parseReplay } from "../../model/replays/reader.ts";
import { formatReplay } from "../../model/replays/writer.ts";
import { TWIST_NAMES } from "../../model/rules/twists/twists.ts";
import { anyLevel, anyPortalLevel, matchOf, TWIST_PAIRS } from "../support/games.ts";

const MAX_STEPS = 120;

/** Nothing shares a cell, the grid agrees with what is on it, and no wall has cut a cell off. */
function assertSound(game, hasNewWall) {
  const { board, snakes, foods, pieces } = game;
  const bodies = snakes.flatMap((snake) => snake.death ? [] : snake.cells());
  // A shield lies on its apple, and a mark under anything.
  const standing = pieces.filter(({ kind, cell }) => !kind.isFlat && !board.isWall(cell));
  const cells = [
    ...bodies,
    ...[...foods, ...standing.filter(({ kind }) => kind.name !== "shield")].map(({ cell }) => cell),
  ];
  const blocked = [...bodies, ...standing.flatMap(({ kind, cell }) => kind.blocks ? [cell] : [])];
  assert(
    new Set(cells).size === cells.length && cells.every((cell) => board.isOpen(cell)),
    "an overlap",
  );
  for (let cell = 0; cell < board.size; cell++) {
    assert(
      game.isFree(cell) === (board.isOpen(cell) && !blocked.includes(cell)),
      "the grid is wrong",
    );
  }
  if (hasNewWall) {
    assertEquals(reachableCells(board, snakes.map(({ head }) => head)).length, game.room);
  }
  assert(
    game.status !== "playing" || foods.length > 0 || pieces.some(({ kind }) => kind.holdsApple),
    "no apple",
  );
}

function playOut(setup, random) {
  let match;
  try {
    match = matchOf(setup);
  } catch (error) {
    if (error instanceof InputError && error.message.includes("no room for")) return undefined;
    throw error;
  }
  for (; match.status === "playing" && match.steps < MAX_STEPS;) {
    match.nextRound();
    const { game } = match;
    const pilots = game.snakes.map((_, seat) =>
      setup.seats > 1 ? new Rival(game, seat, ["hard", "medium", "easy"][seat]) : autopilotFor(game)
    );
    // The autopilot must be obeyed, so only the others make stray moves.
    const strays = setup.seats > 1 || game.twists.some(({ upsetsPlans }) => upsetsPlans);
    while (!match.roundOver && match.steps < MAX_STEPS) {
      const events = match.step(
        pilots.map((pilot, seat) =>
          game.snakes[seat].death
            ? undefined
            : strays && DIRECTIONS[random.below(60)] || pilot.next()
        ),
      );
      assertSound(game, events.some(({ type }) => type === "walled"));
    }
  }
  return match;
}

Deno.test("every pair of twists, and larger mixtures, play soundly and replay exactly, with portals and rivals, at any size", async () => {
  const random = new Random(1);
  const endings = new Set();
  const sample = (levels) => fc.sample(levels, { seed: 1, numRuns: 512 });
  const plain = await sample(anyLevel);
  const withPortals = await sample(anyPortalLevel);
  const larger = Array.from(
    { length: 40 },
    (_, index) => TWIST_NAMES.filter(() => random.below(2 + index % 3) === 0),
  );
  for (const [mask, twists] of [...TWIST_PAIRS, ...larger, TWIST_NAMES].entries()) {
    const tiny = openLevel(2 + mask % 2, 2 + mask % 3);
    const cases = [[tiny, 1], [tiny, 2], [plain[mask], 1], [plain[mask + 256], 3], [
      withPortals[mask],
      1,
    ], [withPortals[mask + 256], 2]];
    for (const [level, seats] of cases) {
      const variant = {
        twists,
        apples: 1 + 2 * random.below(3),
        growth: 1 + 2 * random.below(3),
        length: 1 + random.below(5),
      };
      const match = playOut({
        mode: seats > 1 ? "versus" : "classic",
        levels: [level],
        seats,
        seed: mask,
        variant,
      }, random);
      if (!match) continue;
      const again = playReplay(parseReplay(formatReplay(match.replay()), "file"));
      const stateOf = (
        { game, rounds, status },
      ) => [String(game), game.snakes, game.foods, game.pieces, rounds, status];
      assertEquals(stateOf(again), stateOf(match));
      endings.add(match.game.status);
    }
  }
  assertEquals(endings, new Set(["playing", "dead", "won"]));
});
