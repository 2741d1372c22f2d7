import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { DIRECTIONS } from "../../model/base/geometry.ts";
import { InputError } from "../../model/base/input_error.ts";
import { LEGEND } from "../../model/game/board_text.ts";
import { openLevel } from "../../model/levels/level.ts";
import { startGame } from "../../model/levels/start.ts";
import { Runner } from "../../model/matches/runner.ts";
import { Rival } from "../../model/players/pilots/rival.ts";
import { playReplay } from "../../model/replays/playback.ts";
import { parseReplay } from "../../model/replays/reader.ts";
import { formatReplay } from "../../model/replays/writer.ts";
import { TWIST_NAMES } from "../../model/rules/twists/twists.ts";
import { legendFor } from "../../server/cli/text/game_text.ts";
import { Session } from "../../ui/play/session.ts";
import { TurnQueue } from "../../ui/play/turn_queue.ts";
import { finishedMatch, forAll, levelOf, matchOf } from "../support/games.ts";

const PUZZLE_LEVEL = levelOf("S.f\n..E");

Deno.test("a turn that is given to a match's game is in the match's replay", () => {
  const match = matchOf();
  match.game.turn("E");
  match.step();
  assertEquals(match.game.snakes[0].heading, "E");
  assertEquals(String(playReplay(match.replay()).game), String(match.game));
});

Deno.test("nothing but its match can change a match's game, and a clone is free", () => {
  const { game } = matchOf();
  for (
    const change of [
      () => game.step(),
      () => game.stock(),
      () => game.addFood([2, 2]),
      () => game.addWalls([]),
    ]
  ) {
    assertThrows(change, RangeError, "match.step()");
  }
  assertEquals(game.clone().step(), []);
});

Deno.test("any setup that a match accepts gives a replay that is read back", async () => {
  const often = (usual, ...others) => fc.constantFrom(usual, usual, usual, ...others);
  const anySetup = fc.record({
    mode: fc.constantFrom("classic", "sprint", "puzzle", "campaign", "versus", "duel", "daily"),
    levels: fc.constantFrom([openLevel(11, 11)], [PUZZLE_LEVEL], [
      openLevel(9, 9),
      openLevel(9, 9),
    ]),
    seats: often(1, 2, 2, 3, 7),
    seed: often(1, 1, 1, -1, 0.5),
    rulesVersion: often(undefined, 4, 4, 2),
    ruleSet: often(undefined, "battlesnake"),
    variant: often(undefined, { growth: 2 }, { twists: ["keys"] }, { apples: 0 }),
    names: often(undefined, undefined, ["A", "B"]),
    levelTwists: often(undefined, undefined, [["dark"]]),
  });
  const outcomes = new Set();
  await forAll([anySetup], (setup) => {
    let match;
    try {
      match = matchOf(setup);
    } catch (error) {
      assert(error instanceof RangeError || error instanceof InputError, error.stack);
      return outcomes.add("refused");
    }
    match.step();
    assertEquals(
      String(playReplay(parseReplay(formatReplay(match.replay()), "replay")).game),
      String(match.game),
    );
    outcomes.add(match.game.ruleSet.family);
  }, 1500);
  assertEquals(outcomes, new Set(["refused", "snake", "puzzle", "battlesnake"]));
});

Deno.test("playReplay keeps all that a replay says of its match", () => {
  const replay = {
    ...finishedMatch(1).replay(),
    steps: 2,
    turns: [[]],
    givenUp: true,
    pausedAt: 1,
  };
  assertEquals(playReplay(replay).replay(), replay);
});

Deno.test("a game's kinds are all that comes to lie on its board, and the legend has just those", () => {
  const setups = [...TWIST_NAMES.map((name) => ({ variant: { twists: [name] } })), {
    ruleSet: "battlesnake-royale",
  }];
  for (const setup of setups) {
    const match = matchOf(setup);
    const pilot = new Rival(match.game, 0, "medium");
    const seen = new Set();
    while (!match.roundOver && match.steps < 1500) {
      for (const { kind } of match.game.pieces) seen.add(kind);
      match.step([pilot.next()]);
    }
    assertEquals(seen, new Set(match.game.kinds), JSON.stringify(setup));
  }
  assertEquals(
    legendFor([matchOf({ variant: { twists: ["keys"] } }).game]),
    `${LEGEND}   B box   k key`,
  );
  assertEquals(
    legendFor([startGame(levelOf("SpG.E"))]),
    `${LEGEND}   E exit   p plate   G gate   ' open gate`,
  );
});

Deno.test("a person can set off any way from Battlesnake's stacked start", () => {
  for (const way of DIRECTIONS) {
    const match = matchOf({ ruleSet: "battlesnake", levels: [openLevel(11, 11)] });
    const session = new Session(new Runner(match, [new TurnQueue()]), () => {});
    session.steer(way);
    session.advance(0);
    assertEquals([match.steps, match.game.snakes[0].heading], [1, way]);
  }
});
