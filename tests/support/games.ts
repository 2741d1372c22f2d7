// Games written as text, and games played by a pilot.
import * as fc from "fast-check";
import { builtInLevel, builtInLevels } from "../../levels/catalog.ts";
import { campaignFrom } from "../../levels/worlds.ts";
import { DIRECTIONS, OFFSETS, opposite } from "../../model/base/geometry.ts";
import { Board } from "../../model/game/board.ts";
import { CLASSIC_RULES } from "../../model/game/rules.ts";
import { Wall } from "../../model/game/wall.ts";
import { openLevel } from "../../model/levels/level.ts";
import { parseLevel } from "../../model/levels/text/reader.ts";
import { Match } from "../../model/matches/match.ts";
import { levelsCleared } from "../../model/matches/modes/campaign/rules_1.ts";
import { winnerOf } from "../../model/matches/modes/versus/rules_1.ts";
import { Runner } from "../../model/matches/runner.ts";
import { solve, StallWatch } from "../../model/players/autopilot/solve.ts";
import { computer } from "../../model/players/computers.ts";
import { piloted } from "../../model/players/pilots/pilot.ts";
import { Rival } from "../../model/players/pilots/rival.ts";
import { SimplePilot } from "../../model/players/pilots/simple_pilot.ts";
import { replayToJson } from "../../model/replays/writer.ts";
import { GameManager } from "../../model/rules/game_manager.ts";
import { TWIST_NAMES } from "../../model/rules/twists/twists.ts";

const ARROWS = { "^": "N", ">": "E", v: "S", "<": "W" };

/**
 * A game from a picture: `X` wall, `f` apple, `N` `E` `S` `W` a head facing that way, and `^` `>`
 * `v` `<` body cells that point towards the head. Seats go in row order. No apple is added.
 */
export function gameOf(picture, rules = {}, options = {}) {
  const rows = picture.trim().split(/\s+/);
  const game = new GameManager(rows[0].length, rows.length, {
    rules: { ...CLASSIC_RULES, apples: 0, ...rules },
    ...options,
  });
  const cells = rows.flatMap((row, y) => [...row].map((glyph, x) => ({ glyph, x, y })));
  for (const { glyph, x, y } of cells) {
    if (glyph === "X") game.addWall(new Wall(x, y, x, y));
    if (glyph === "f") game.addFood([x, y]);
    if (!DIRECTIONS.includes(glyph)) continue;
    const body = [[x, y]];
    const follows = (cell) => {
      const [dx, dy] = OFFSETS[ARROWS[cell.glyph]] ?? [];
      return String([cell.x + dx, cell.y + dy]) === String(body.at(-1));
    };
    for (let next; (next = cells.find(follows));) body.push([next.x, next.y]);
    game.addSnake(body, glyph);
  }
  return game;
}

/** A picture turned a quarter clockwise. */
export function rotated(picture) {
  const rows = picture.trim().split(/\s+/);
  const from = "NESW^>v<";
  const to = "ESWN>v<^";
  return [...rows[0]].map((_, x) =>
    rows.toReversed().map((row) => to[from.indexOf(row[x])] ?? row[x]).join("")
  ).join(" ");
}

/** Plays moves on the first seat, one a step; `.` is straight on. Returns the events. */
export function play(game, moves) {
  return [...moves].flatMap((move) => {
    if (move !== ".") game.turn(move);
    return game.step();
  });
}

/** A board on one line, its rows parted by spaces. */
export function shown(game) {
  return String(game).replaceAll("\n", " ");
}

export function levelOf(text) {
  return parseLevel(text, "test").level;
}

export function matchOf(changes = {}) {
  const levels = [builtInLevel("box")];
  return new Match({ mode: "classic", levels, speed: "normal", seed: 1, seats: 1, ...changes });
}

/** A Classic match in which the pilot eats so many apples and then goes straight on until it dies. */
export function finishedMatch(apples, changes = {}) {
  const match = matchOf(changes);
  const pilot = new SimplePilot(match.game);
  while (!match.roundOver) match.step([match.apples < apples ? pilot.next() : undefined]);
  return match;
}

/** The body of a request that submits a match. */
export function submission(match, name?) {
  return { replay: replayToJson(match.replay()), name };
}

/** Checks a property with a fixed seed, so that every run tries the same cases. */
export function forAll(arbitraries, check, numRuns = 200) {
  return fc.assert(fc.property(...arbitraries, (...values) => void check(...values)), {
    seed: 1,
    numRuns,
  });
}

/** Small levels with any walls, and at least one free cell. */
export const anyLevel = fc.record({
  width: fc.integer({ min: 1, max: 12 }),
  height: fc.integer({ min: 1, max: 12 }),
  wrap: fc.boolean(),
  spots: fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(3), fc.nat(3)), { maxLength: 6 }),
}).map(({ width, height, wrap, spots }) => {
  const walls = spots.map(([x, y, across, down]) => {
    const x1 = x % width;
    const y1 = y % height;
    return new Wall(x1, y1, Math.min(width - 1, x1 + across), Math.min(height - 1, y1 + down));
  }).filter((wall) => wall.x1 + wall.y1 > 0);
  return { name: "any", width, height, wrap, walls, starts: [] };
});

/** The same with up to three portals, none on the first cell. */
export const anyPortalLevel = fc.tuple(anyLevel, fc.array(fc.nat(), { minLength: 2, maxLength: 6 }))
  .map(([level, picks]) => {
    const board = new Board(level);
    const cells = [...new Set(picks.map((pick) => pick % board.size))].filter((cell) =>
      cell > 0 && board.isOpen(cell)
    );
    const portals = cells.flatMap((cell, i) =>
      i % 2 ? [[board.pointOf(cells[i - 1]), board.pointOf(cell)]] : []
    );
    return { ...level, portals };
  });

/** Ways to play Versus that do no work: each makes a pilot. */
export const LAZY = {
  circling: (view, seat) => ({
    next: () => DIRECTIONS[(DIRECTIONS.indexOf(view.snakes[seat].heading) + 1) % 4],
  }),
  /** Follows its own tail, or else any way that is free. */
  "tail-chasing": (view, seat) => ({
    next() {
      const { board } = view;
      const { head, tail, heading, owed } = view.snakes[seat];
      const cellAt = (way) => board.next(head, way);
      return DIRECTIONS.filter((way) => way !== opposite(heading))
        .filter((way) => view.isFree(cellAt(way)) || cellAt(way) === tail && owed === 0)
        .sort((a, b) => board.distance(cellAt(a), tail) - board.distance(cellAt(b), tail))[0] ??
        heading;
    },
  }),
  /** Goes straight on until something is in the way. */
  drifting: (view, seat) => ({
    next() {
      const { head, heading } = view.snakes[seat];
      return [heading, ...DIRECTIONS].find((way) => view.isFree(view.board.next(head, way))) ??
        heading;
    },
  }),
  /** Follows its tail until it is half starved, and then goes straight for an apple. */
  snacking(view, seat) {
    const resting = LAZY["tail-chasing"](view, seat);
    const eating = new Rival(view, seat, "easy");
    return {
      next: () =>
        (view.tick - view.snakes[seat].fedAt > view.rules.starvesAfter / 2 ? eating : resting)
          .next(),
    };
  },
};

/** Plays one round of Versus between strengths or lazy players, and returns the match. */
export function versusRound(players, changes, onStep = (step) => step()) {
  const match = matchOf({ mode: "versus", seats: players.length, ...changes });
  const runner = new Runner(
    match,
    players.map((player) =>
      piloted(LAZY[player] ?? ((view, seat) => new Rival(view, seat, player)))
    ),
  );
  while (!match.roundOver) onStep(() => runner.step());
  return match;
}

/** The share of 200 duels that one player wins against another: 100 seeds, from both seats. */
export function duelShare(player, other, changes = {}, firstSeed = 1000) {
  let wins = 0;
  for (let duel = 0; duel < 200; duel++) {
    const seat = duel % 2;
    const players = seat === 0 ? [player, other] : [other, player];
    if (
      winnerOf(versusRound(players, { seed: firstSeed + (duel >> 1), ...changes }).rounds[0]) ===
        seat
    ) wins++;
  }
  return wins / 200;
}

/** A campaign in which the pilot clears so many levels and then goes straight on. */
export function campaignRun(levels, changes = {}) {
  const match = matchOf({ mode: "campaign", levels: builtInLevels(), ...changes });
  for (; match.status === "playing"; match.nextRound()) {
    const pilot = match.rounds.length < levels ? new SimplePilot(match.game) : undefined;
    while (!match.roundOver) match.step([pilot?.next()]);
  }
  return match;
}

/** A run through the worlds from a place, in which the medium pilot clears so many levels. */
export function worldRun(from, levels, changes = {}) {
  const match = matchOf({ mode: "campaign", ...campaignFrom(from), ...changes });
  for (; match.status === "playing"; match.nextRound()) {
    const plays = levelsCleared(match.rounds) < levels;
    const pilot = new Rival(match.game, 0, "medium");
    const { board, snakes: [snake] } = match.game;
    const circling = LAZY.circling(match.game, 0);
    const crash = () =>
      DIRECTIONS.find((way) =>
        way !== opposite(snake.heading) && !board.isOpen(board.next(snake.head, way))
      ) ??
        (snake.length > 5 && !board.portals.length ? circling : pilot).next();
    while (!match.roundOver) match.step([plays ? pilot.next() : crash()]);
  }
  return match;
}

/** The campaign's level at a place, played by the medium pilot until it has eaten so many apples. */
export function stagePlayed(index, apples = Infinity) {
  const match = matchOf({ mode: "campaign", ...campaignFrom(index) });
  const pilot = new Rival(match.game, 0, "medium");
  while (!match.roundOver && match.apples < apples) match.step([pilot.next()]);
  return match;
}

/** A level with a wall round its edge. */
export function bordered(width, height) {
  const [x, y] = [width - 1, height - 1];
  return levelOf(`${width} ${height}\n0 0 ${x} 0\n0 ${y} ${x} ${y}\n0 0 0 ${y}\n${x} 0 ${x} ${y}`);
}

/** The document that stores a match as far as so many steps. */
export function storedAt(match, steps) {
  const replay = match.replay();
  const turns = replay.turns.map((seat) => seat.filter(({ step }) => step < steps));
  return { version: 1, replay: replayToJson({ ...replay, steps, turns }) };
}

/** A Sprint to so many apples, or with none given, to a full board. */
export function sprintSetup(quota, { levels: [level] = [openLevel(17, 15)], ...changes } = {}) {
  return matchOf({ mode: "sprint", levels: [{ ...level, quota }], ...changes }).setup;
}

/** The autopilot's run of that Sprint, as if a person had played it. */
export function sprinted(quota, changes?) {
  return Object.assign(solve(sprintSetup(quota, changes)).match, { assisted: false });
}

/** Plays one round among built-in players or pilots, with the first in seat `seed % seats`. Says whether it won. */
export function firstWins(players, seed, changes, onStep = (step) => step()) {
  const seats = players.length;
  const own = seed % seats;
  const match = matchOf({ mode: "duel", rulesVersion: 4, seats, seed, ...changes });
  const stall = new StallWatch(match);
  const runner = new Runner(
    match,
    players.map((_, seat) => {
      const player = players[(seat - own + seats) % seats];
      return typeof player === "string" ? computer(player) : piloted(player);
    }),
  );
  while (!match.roundOver && !stall.hasStalled() && !match.game.snakes[own].death) {
    onStep(() => runner.step(), match);
  }
  return match.roundOver && winnerOf(match.rounds[0]) === own;
}

/** Each twist alone, and each two together. */
export const TWIST_PAIRS = TWIST_NAMES.flatMap((
  name,
  index,
) => [[name], ...TWIST_NAMES.slice(index + 1).map((other) => [name, other])]);
