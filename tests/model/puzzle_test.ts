import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { DIRECTIONS } from "../../model/base/geometry.ts";
import { Random } from "../../model/base/random.ts";
import { drawBoard } from "../../model/game/board_text.ts";
import { POSITION } from "../../model/game/position.ts";
import { puzzleIdentity } from "../../model/levels/level.ts";
import { remarksOn } from "../../model/levels/remarks.ts";
import { startGame } from "../../model/levels/start.ts";
import { parseLevel } from "../../model/levels/text/reader.ts";
import { parseWrittenLevel } from "../../model/levels/text/stored_level.ts";
import { formatLevel } from "../../model/levels/text/writer.ts";
import { hintAfter } from "../../model/players/solver/hint.ts";
import { solvePuzzle } from "../../model/players/solver/solver.ts";
import { movesIn, puzzleAfter, puzzleReplay } from "../../model/replays/puzzle_moves.ts";
import { parseReplay } from "../../model/replays/reader.ts";
import { formatReplay } from "../../model/replays/writer.ts";
import { countMoves } from "../../model/rules/puzzle/moves.ts";
import { withoutExit } from "../../server/old_formats/level_texts.ts";
import { keyOf } from "../support/position_key.ts";
import { breadthFirst, drawn } from "../support/puzzles.ts";

const level = (text) => drawn(...text.split(" "));

for (
  const [what, before, moves, after, counted, status = "playing"] of [
    ["an apple adds one cell, and no other appears", "ssSf.E ......", "EE", ".sssSE ......", 2],
    ["the exit is floor while an apple is left", "ssSE.f ......", "EE", "..ssSf ......", 2],
    ["the exit wins once none is", "ssSfE. ......", "EEE", ".sssS. ......", 2, "won"],
    ["a wall, the edge and a turn back are refused", "ssS#E .....", "ENW", "ssSXE .....", 0],
    ["the body is refused", "ssSff.E .......", "EESWN", "..sss.E ...Ss..", 4],
    ["the tail makes way", "ssSf.E ......", "ESWN", "..Ss.E ..ss..", 4],
    ["a crate is pushed", "ssSc.E ......", "E", ".ssScE ......", 1],
    ["a crate is stopped by an apple", "ssScfE ......", "E", "ssScfE ......", 0],
    ["and by another crate", "ssScc.E .......", "E", "ssScc.E .......", 0],
    ["a crate goes through a portal", "ssScO.. E...O..", "E", ".ssSO.. E...Oc.", 1],
    ["a door is shut", "ssSDE ..k..", "E", "ssSDE ..k..", 0],
    ["until its key is taken", "ssSDE ..k..", "S", ".ss.E ..S..", 1],
    ["keys and doors pair off in order", "ssSk.k E.D.D.", "E", ".ssS.k E...D.", 1],
    ["a plate opens the gate", "ssSp.G E.....", "E", ".ssS.' E.....", 1],
    ["which shuts when it is left", "ssSp...G E.......", "EEEE", "...pssSG E.......", 4],
    ["but not on the body", "ssSpG.. E......", "EEEE", "...pssS E......", 4],
    ["a crate holds a plate", "ssScpG E.....", "ES", "..ssc' E..S..", 2],
    ["every plate must be held", "ssSp.G E....p", "E", ".ssS.G E....p", 1],
    ["a second start alone is no snake", "ss>..E ss>...", "E", ".ssS.E ......", 1],
    ["one snake moves at a time", "lengths=3,2 ss>..E .s>...", "E2EE1E", "..ssSE ...sS.", 4],
    [
      "each is the other's wall, tail and all",
      "lengths=2,2 s>...E .s>...",
      "S",
      "sS...E .sS...",
      0,
    ],
    [
      "a snake holds a plate for another",
      "lengths=2,2 s>p..E s>G...",
      "2E1E2E",
      ".sS..E .sS...",
      2,
    ],
    ["and stops its crate", "lengths=2,2 s>c<s. .....E", "E", "sScSs. .....E", 0],
    ["whoever eats grows", "lengths=2,2 s>f..E s>....", "E2E", "ssS..E .sS...", 2],
    [
      "a snake that leaves frees its cells and its plate",
      "lengths=2,2 s>pE.G s>....",
      "EE",
      "..pE.G sS....",
      2,
    ],
    [
      "a head on the exit leaves when the last apple goes",
      "lengths=2,2 s>E... s>f...",
      "E2E",
      "..E... ssS...",
      2,
    ],
    ["the last to leave wins", "lengths=2,2 s>E... s>....", "E2EN", "..S... ..s...", 3, "won"],
  ]
) {
  Deno.test(`puzzle: ${what}`, () => {
    const { game } = puzzleAfter(level(before), moves);
    assertEquals([drawBoard(game).join(" "), game.tick, game.status], [after, counted, status]);
  });
}

Deno.test("puzzle: a picture and its words are one level, which is written and read again", () => {
  const typed = parseLevel("6 2 start=2,0,E apple=3,0 EXIT=5,0 crate=1,1\n0 1 0 1", "a").level;
  for (const same of [level("ssSf.E #c...."), parseWrittenLevel(formatLevel(typed), "untitled")]) {
    assertEquals(puzzleIdentity(same), puzzleIdentity(typed));
  }
});

Deno.test("puzzle: a piece that can't be where it is put is refused, with the cause", () => {
  for (
    const [extras, cause] of [
      ["exit=9,9", "x from 0 to 5"],
      ["exit=1,1 exit=2,2", "only one exit"],
      ["exit=1,1 apple=2,2 crate=2,2", "no apple"],
      ["exit=1,1 start=2,2,N key=2,2", "no start"],
      ["exit=1,1 apple=2", "as in apple=3,4"],
    ]
  ) assertThrows(() => parseLevel(`6 6 ${extras}`, "a"), Error, cause);
});

Deno.test("puzzle: a level with no exit, or one from before there were any, is no puzzle", () => {
  for (
    const text of [
      "6 6 apple=1,1",
      "6 6 exit=left",
      "#####\n#.f.#\n#.S.#\n#####",
      withoutExit("6 6 exit=1,1 apple=2,2"),
    ]
  ) {
    assertEquals(parseLevel(text, "a").level.puzzle, undefined, text);
  }
  assertEquals(withoutExit('6 6 name="exit=1,1" # exit=2,2'), '6 6 name="exit=1,1" # exit=2,2');
});

/** A small board with anything on it. */
function anyPuzzle(random) {
  const width = 1 + random.below(5);
  const height = 2 + random.below(3);
  const cells = [...Array(width * height).keys()];
  const take = () => {
    const [cell = 0] = cells.splice(random.below(Math.max(1, cells.length)), 1);
    return [cell % width, Math.floor(cell / width)];
  };
  const names = ["apple", "apple", "crate", "key", "door", "plate", "gate"];
  const exit = take();
  const words = [`exit=${exit}`, random.below(4) ? "" : "wrap=yes"];
  const walls = [];
  if (cells.length > 6 && !random.below(3)) words.push(`portal=${take()},${take()}`);
  if (cells.length > 5 && !random.below(3)) {
    const lengths = [2, 3, 2].slice(0, 2 + Number(cells.length < 9));
    words.push(
      ...lengths.map(() => `start=${take()},${DIRECTIONS[random.below(4)]}`),
      `lengths=${lengths}`,
    );
  } else if (!random.below(9)) words.push(`start=${exit},N`);
  if (!random.below(9)) words.push(`${names[random.below(4)]}=${exit}`);
  for (let left = random.below(7); left > 0 && cells.length > 2; left--) {
    if (random.below(4)) words.push(`${names[random.below(names.length)]}=${take()}`);
    else walls.push(Array(2).fill(take().join(" ")).join(" "));
  }
  return [`${width} ${height} ${words.join(" ")}`, ...walls].join("\n");
}

Deno.test("puzzle: on any board the solver agrees with a plain search, and its replay wins", () => {
  const random = new Random(1);
  const found = { true: 0, false: 0 };
  for (let round = 0; round < 400; round++) {
    const text = anyPuzzle(random);
    if (/start=(\S+),[NESW].*=\1\b/.test(text)) continue;
    const puzzle = parseLevel(text, "any").level;
    const { solvable, moves } = solvePuzzle(startGame(puzzle));
    assertEquals(moves && countMoves(moves), breadthFirst(puzzle).par, text);
    found[solvable]++;
    if (!solvable) continue;
    const replay = parseReplay(formatReplay(puzzleReplay(puzzle, moves)), "any");
    assertEquals(movesIn(replay, "any"), { moves, isWon: true }, text);
  }
  assert(found.true > 100 && found.false > 50, JSON.stringify(found));
});

Deno.test("puzzle: a refused move changes nothing", () => {
  const random = new Random(2);
  for (let round = 0; round < 100; round++) {
    const text = anyPuzzle(random);
    if (/start=(\S+),[NESW].*=\1\b/.test(text)) continue;
    const game = startGame(parseLevel(text, "any").level);
    const all = () => [keyOf(game[POSITION]), [...game[POSITION].occupied]];
    for (let move = 0; move < 40 && game.status === "playing"; move++) {
      const before = all();
      const { tick } = game;
      game.turn(DIRECTIONS[random.below(4)], random.below(game.snakes.length));
      game.step();
      if (game.tick === tick) assertEquals(all(), before, text);
    }
    assert(game.status !== "dead");
  }
});

Deno.test("solvePuzzle gives up at its limit, and leaves the game as it was", () => {
  const game = startGame(level("ssS....... .......... ....c..f.. .......### .......D.E"));
  assertEquals([solvePuzzle(game, 500), game.tick], [{
    solvable: null,
    moves: null,
    positions: 500,
  }, 0]);
});

Deno.test("hintAfter gives a best move, or the fewest moves to undo", () => {
  const puzzle = level("..f.... .#.#### ssS...E");
  assertEquals(hintAfter(puzzle, ""), { type: "move", move: { seat: 0, way: "N" }, left: 12 });
  assertEquals(hintAfter(puzzle, "EEE"), { type: "undo", moves: 3, isProved: true });
  assertEquals(hintAfter(level("ssS.#E ....#."), "E"), { type: "unsolvable" });
});

Deno.test("puzzle: a mistyped key or glyph is named, with what was meant", () => {
  for (
    const [key, words] of [["aple", /meant to be apple/], ["dor", /meant to be door/], [
      "food",
      /"food" is no key/,
    ]]
  ) {
    assertMatch(parseLevel(`5 3 ${key}=2,0 exit=4,2`, "p").warnings.join(), words);
  }
  assertMatch(parseLevel("5 3 length=2 exit=4,2", "p").warnings.join(), /meant to be lengths/);
  assertThrows(() => level("..f.. .#.#. ssS.e"), Error, "A puzzle's exit is E");
  assertThrows(() => level("..F.. .#.#. ssS.E"), Error, "A puzzle's apple is f");
  assertThrows(() => level("..?.. .#.#. ssS.E"), Error, "E exit, f apple, c crate");
});

Deno.test("puzzle: a second start, and a piece where the body would lie, get a remark", () => {
  const remarks = (words) =>
    remarksOn(parseLevel(`7 5 start=2,2,E exit=6,4 ${words}`, "p").level).join();
  assertEquals(remarks("apple=3,2 plate=1,2 gate=0,0"), "");
  assertMatch(remarks("apple=1,2"), /begins short/);
  assertMatch(remarks("start=4,4,N"), /1 snake, and more starts/);
});

Deno.test("puzzle: lengths are written and read again, and need rules 5", () => {
  const team = level("lengths=3,2 ss>..E .s>...");
  const again = parseWrittenLevel(formatLevel(team), "untitled");
  const alone = level("ss>..E .s>...");
  assertEquals(puzzleIdentity(again), puzzleIdentity(team));
  assert(puzzleIdentity(alone) !== puzzleIdentity(team));
  const [text, old] = [team, alone].map((one) => formatReplay(puzzleReplay(one, "E")));
  assertEquals([text, old].map((one) => JSON.parse(one).rules), [5, 4]);
  assertThrows(
    () => parseReplay(text.replace('"rules":5', '"rules":4'), "r"),
    Error,
    "needs rules 5",
  );
  assertThrows(
    () => parseReplay(text.replace(/"turns":.*\]/, '"turns":[""]'), "r"),
    Error,
    "has 2 snakes, not 1",
  );
});

Deno.test("puzzle: lengths that make no sense are named, and leave one snake", () => {
  for (
    const [value, words] of [["3,1", /from 2 to 9/], ["long", /from 2 to 9/], [
      "3,3,3",
      /a start for each/,
    ]]
  ) {
    const { level, warnings } = parseLevel(
      `7 5 start=2,2,E start=2,3,E exit=6,4 lengths=${value}`,
      "p",
    );
    assertMatch(warnings.join(), words);
    assertEquals(startGame(level).snakes.length, 1);
  }
});

Deno.test("puzzle: lengths may be parted by spaces, and a body that is drawn otherwise gets a warning", () => {
  const read = (text) => parseLevel(text.replaceAll("/", "\n"), "p");
  for (const typed of ["3,2", "3 2", "3, 2", "3 and 2"]) {
    const { level, warnings } = read(`lengths=${typed}/ss>..E/.s>...`);
    assertEquals([level.starts.map(({ length }) => length), warnings], [[3, 2], []], typed);
  }
  for (
    const text of [
      "lengths=2,2/ssss>.E/.s>....",
      "lengths=3,3/ss>..E/.s>...",
      "sss>.E/......",
      ".s...E/.s>...",
    ]
  ) {
    assertMatch(read(text).warnings.join(), /not lie as they are drawn/, text);
  }
});
