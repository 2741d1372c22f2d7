import { assert, assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { builtInLevels } from "../../levels/catalog.ts";
import { InputError } from "../../model/base/input_error.ts";
import { cleanName } from "../../model/base/text.ts";
import { Board } from "../../model/game/board.ts";
import { drawBoard } from "../../model/game/board_text.ts";
import { startGame } from "../../model/levels/start.ts";
import { parseLevel } from "../../model/levels/text/reader.ts";
import { withName } from "../../model/levels/text/rewrite_level.ts";
import { parseWrittenLevel } from "../../model/levels/text/stored_level.ts";
import { formatLevel } from "../../model/levels/text/writer.ts";
import { anyLevel, forAll, levelOf } from "../support/games.ts";

const PORCH = "########\n#..#...#\n#......#\n########\n";
const WALLS = "XXXXXXXX X..X...X X......X XXXXXXXX";
const wallsOf = (level) =>
  drawBoard({ board: new Board(level), snakes: [], foods: [], tick: 0 }).join(" ");
const spaced = (text, gap) => text.replace(/(?<=\S)(?=\S)/g, gap);
const digits = PORCH.replaceAll("#", "1").replaceAll(".", "0");

for (
  const [form, text, rest = {}] of [
    ["# alone", PORCH],
    ["a size line", `8 4\n${PORCH}`],
    ["X, and extras", `8 4 wrap=yes\n${PORCH.replaceAll("#", "X")}`, { wrap: true }],
    ["spaces for floor", PORCH.replaceAll(".", " ")],
    ["a title, a comment and CRLF", `Level 2\n# my own maze\n${PORCH}`.replaceAll("\n", "\r\n")],
    ["an indent and trailing spaces", PORCH.replace(/^#/gm, "  #").replace("\n", "  \n")],
    ["spaces between cells", spaced(PORCH, " ")],
    ["commas between cells", `8,4\n${spaced(PORCH, ",")}`],
    ["spaces between cells and for floor", spaced(PORCH, " ").replaceAll(".", " ")],
    ["a spreadsheet's blank cells", spaced(PORCH, "\t").replaceAll(".", "")],
    ["0 and 1", `8 4\n${spaced(digits, " ")}`],
    ["0 and 1 with no size", spaced(digits, " ")],
    ["packed 0 and 1", `8 4\n${digits}`],
    ["a final Ctrl-Z", `${PORCH}\x1a`],
    ["box drawing", "┏━━┳━━━┓\n┃..┃...┃\n┃.▶....┃\n┗━━━━━━┛", {
      starts: [{ x: 2, y: 2, heading: "E" }],
    }],
    ["a body", PORCH.replace("#......#", "#..Sssf#"), { starts: [{ x: 3, y: 2, heading: "W" }] }],
    [
      "nsnake's header",
      `name    = Porch (2)\ndate=Jul 23, 2014\ncomment=start: here\n\nstart\n${
        PORCH.replace("#......#", "#.@....#").replaceAll(".", " ")
      }end`,
      { name: "Porch (2)", starts: [{ x: 2, y: 2, heading: "E" }] },
    ],
  ]
) {
  Deno.test(`parseLevel reads a picture with ${form}, and it is stored as it was read`, () => {
    const { level, warnings } = parseLevel(text, "test");
    const { name, wrap, starts } = level;
    assertEquals([wallsOf(level), warnings], [WALLS, []]);
    assertEquals({ name, wrap, starts }, { name: "test", wrap: false, starts: [], ...rest });
    assertEquals(
      formatLevel(parseWrittenLevel(withName(text, level), "untitled")),
      formatLevel(level),
    );
  });
}

for (
  const [text, expected] of [
    ["10 6\nwrap=yes", "10 6 name=test wrap=yes"],
    ["10 6 wrap = yes", "10 6 name=test wrap=yes"],
    ["10 6 wrap:yes", "10 6 name=test wrap=yes"],
    ["10 6 name=level#1 wrap=yes", '10 6 name="level#1" wrap=yes'],
    ["10 6 name=“two rooms” wrap = yes start=4,3, E", '10 6 name="two rooms" wrap=yes start=4,3,E'],
    ["10 6 start=(4, 3) west, start=1,1", "10 6 name=test start=4,3,W start=1,1,N"],
    ['"10 6 name=""two rooms"""', '10 6 name="two rooms"'],
    ['10,6,"name=""two rooms""",wrap=yes', '10 6 name="two rooms" wrap=yes'],
    [
      "name = Two rooms\n10 6\n1 1 2 2 wrap=yes\nstart=4,3,E\x1a",
      '10 6 name="Two rooms" wrap=yes start=4,3,E\n1 1 2 2',
    ],
    ["10 6 # wrap=yes\n# wrap=yes", "10 6 name=test"],
    ["10 6\n1 1 2 2\n##########\n##########\n3 3 4 4", "10 6 name=test\n1 1 2 2\n3 3 4 4"],
    ["6 3\n      \n  ##  \n      ", "6 3 name=test\n2 1 3 1"],
    ["4,3,,\n,,,\n,X,X,\n,,,", "4 3 name=test\n1 1 2 1"],
    [
      "############\n# My board #\n############\n10 6\n############\n# no walls #\n############",
      "10 6 name=test",
    ],
    ["8 2\nMy level\nNo walls", "8 2 name=test"],
    ["#### \n#..# \n#### ", "4 3 name=test\n0 0 3 0\n0 1 0 2\n3 1 3 2\n1 2 3 2"],
    ["; wrap=yes\nstart\n...\n..@\n...\nend", "3 3 name=test start=2,1,E"],
    ["/*\n *\n * My level\n */\n9 9\nA\nB\n1 1 2 2", "9 9 name=test\n1 1 2 2"],
    ["********\n*      *\n* Mine *\n********\n20 15", "20 15 name=test"],
    ["Ann\nClass B\nMs Lee\nHomework\nMy level\n========\n\n--------\n20 15", "20 15 name=test"],
    ["###  \n#    \n###  ", "5 3 name=test\n0 0 2 0\n0 1 0 2\n1 2 2 2"],
    ["20.000 11.000", "20 11 name=test"],
    ["O...\n...O", "4 2 name=test portal=0,0,3,1"],
  ]
) {
  Deno.test(`parseLevel understands ${JSON.stringify(text.slice(0, 50))}`, () => {
    const { level, warnings } = parseLevel(text, "test");
    assertEquals([formatLevel(level), warnings], [`${expected}\n`, []]);
    assertEquals(
      formatLevel(parseWrittenLevel(withName(text, level), "untitled")),
      `${expected}\n`,
    );
  });
}

for (
  const [text, words] of [
    [`8 4\n${PORCH}1 1 2 2`, /line 2: this picture was skipped/],
    [`4 8\n${PORCH}`, /line 1: the size is the other way round, and was read as 8x4/],
    ["Name: Ann Smith\n10 6", /line 1: this was read as words/],
    ["10 6\nRemember to try wrap: yes", /line 2: this was read as words/],
    ["10 6 warp=yes", /line 1: "warp" is no key.*meant to be wrap/],
    ["10 6\nwrap", /line 2: .*write wrap=yes/],
    ["10 6 name=two rooms", /line 1: the name was read as "two"/],
    ["10 6\nStart: here", /line 2: start cannot be.*It was skipped/],
    ["10 6\n1 1 2 2 3 3 4 4", /line 2: only the first four/],
    ["2000 6\n1.000 0 1.000 5", /line 2: the dot/],
    ["4 3\n1 1 1 1\n0 0 0 1\n1 1 1 1", /line 2: .*look like a grid/],
  ]
) {
  Deno.test(`parseLevel warns of ${JSON.stringify(text.slice(0, 40))}`, () => {
    assertMatch(parseLevel(text, "test").warnings.join(), words);
  });
}

for (
  const [text, line, words] of [
    [
      "{\\rtf1\\ansi\n\\f0\\fs24 \\cf0 20 11\\\n5 5 14 5}",
      1,
      "rich text (RTF). Save it as plain text",
    ],
    ["4 3\n+--+\n|  |\n+--+", 2, 'column 1: "+"'],
    ["3 2\n⬛⬛⬛\n⬛⬜⬛", 2, 'column 1: "⬛"'],
    ["8 5\n\n  XXXX\n\n  XXXX", 3, "looks like a drawing"],
    [`8 4\n1 1 2 2\n${PORCH.replaceAll("#", "X")}`, 3, "looks like a drawing"],
    ["--------\n--####--\n--------\n40 30", 1, "looks like a drawing"],
    ["9 9\nwall north\nwall south\nwall east\nwall west\nwall middle", 2, "most of the file"],
    [`4 8\n${PORCH.replace("#..#", "#.*#")}`, 3, 'column 3: "*"'],
    ["6 3\n###### top\n#....# room\n###### bottom", 2, "Expected"],
    ["6 3\nwwwwww\nweeeew\nwwwwww", 2, "Expected"],
    ["6 2\n######\n......\n......", 1, "the picture has 3 rows"],
    ["1.000 1.000", 1, 'as in "1000 1000"'],
    ["20 1,500", 1, 'as in "20 1500"'],
    [PORCH.replace("#..#", "#.?#"), 2, 'column 3: "?" is not part of a picture'],
    [`8 4\n${PORCH.replace("########", "###=####")}`, 2, 'column 4: "="'],
    [`8 4\n${PORCH.replaceAll(".", "_")}`, 3, 'column 2: "_"'],
    [PORCH.replace("#......#", "#.....#"), 3, "column 8: this row has 7 cells. Expected 8"],
    [`9 4\n${PORCH}`, 2, "column 9: this row has 8 cells. Expected 9, as the size line says"],
    [`8 5\n${PORCH}`, 1, "the picture has 4 rows"],
    [`${PORCH}\n${PORCH}`, 5, "column 1: this row of the picture is empty"],
    [`8 4\n${spaced(digits.replace("100", "120"), " ")}`, 3, 'column 3: "2" is not part of a grid'],
    ["┏━━┓\n┃R+┃\n┗━━┛", 2, 'column 2: "R" is part of a warp of GNOME Nibbles'],
    ["O..O\n.O..", 2, "column 2: nothing says where this portal leads"],
    ["SSSS.\nSSS..", 2, "column 3: one start too many"],
    ["###\n###", 1, "no free cell"],
    ["9 9 name=“open", 1, "closing quote"],
  ]
) {
  Deno.test(`parseLevel refuses ${JSON.stringify(text.slice(0, 40))}: ${words}`, () => {
    assertEquals(assertThrows(() => parseLevel(text, "test"), InputError, words).line, line);
  });
}

Deno.test("a board as snake test prints it is read back, with its start", async () => {
  const check = (level) => {
    const game = startGame(level);
    const again = levelOf(
      `Step 0. The snake is alive. Length 3.\n${game}\nX wall   . empty   S head`,
    );
    assertEquals([wallsOf(again), startGame(again).snakes[0].head], [
      wallsOf(level),
      game.snakes[0].head,
    ]);
  };
  builtInLevels().forEach(check);
  await forAll([anyLevel.filter(({ width, height }) => width > 2 && height > 1)], check);
});

Deno.test("only a level of GNOME Nibbles with a gap in its border wraps", () => {
  assertEquals(
    [["┏.┓", "a.gnl"], ["┏━┓", "a.gnl"], ["┏.┓", "a.txt"]].map(([top, name]) =>
      parseLevel(`${top}\n┃.┃\n┗━┛`, name).level.wrap
    ),
    [true, false, false],
  );
});

Deno.test("a saved level keeps the meaning that it was saved with, and a picture its notes", () => {
  assertEquals(
    formatLevel(parseWrittenLevel(`8 4 name=“two rooms”\nwrap=yes\n${PORCH}`, "untitled")),
    '8 4 name="“two"\n',
  );
  const text = `author=Ann\n# mind the step\n${PORCH}`;
  assertStringIncludes(
    withName(text, levelOf(text)),
    "# author=Ann\n# mind the step\n8 4 name=test\n",
  );
});

Deno.test("any mixture of rows, sizes and extras gives a level or a clear error", async () => {
  const piece = fc.constantFrom(
    ..."##..  \n\n\nXSO@10,",
    "###\n",
    "#.#\n",
    "3 3\n",
    "start\n",
    "end\n",
    "wrap: ",
    "name = ",
    "“",
    "1 1 1 1\n",
  );
  await forAll([fc.array(piece, { maxLength: 25, size: "max" })], (pieces) => {
    try {
      const text = pieces.join("");
      const { level } = parseLevel(text, "test");
      assertEquals(
        formatLevel(parseWrittenLevel(withName(text, level), "untitled")),
        formatLevel(level),
      );
    } catch (error) {
      assert(error instanceof InputError, error.stack);
    }
  }, 5000);
});

Deno.test("both readers read back any name that is written", async () => {
  const piece = fc.constantFrom(...`"“”'#/,;=: a1.`, "wrap=yes", "start", "\u{1f40d}");
  await forAll([fc.array(piece, { minLength: 1, maxLength: 8 })], (pieces) => {
    const name = cleanName(pieces.join("")) || "a";
    const level = { ...levelOf("5 5 wrap=yes"), name };
    const text = formatLevel(level);
    assertEquals([parseLevel(text, "other"), parseWrittenLevel(text, "untitled")], [
      { level, warnings: [] },
      level,
    ]);
  }, 3000);
});
