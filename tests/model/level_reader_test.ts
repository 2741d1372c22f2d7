import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertRejects,
  assertStringIncludes,
  assertThrows,
} from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../model/base/input_error.ts";
import { Board } from "../../model/game/board.ts";
import { areaAround, drawBoard } from "../../model/game/board_text.ts";
import { levelIdentity } from "../../model/levels/level.ts";
import { remarksOn } from "../../model/levels/remarks.ts";
import { parseLevel } from "../../model/levels/text/reader.ts";
import { formatLevel } from "../../model/levels/text/writer.ts";
import { textOf } from "../../server/system/files.ts";
import { anyLevel, forAll, levelOf } from "../support/games.ts";

const CLEAN = "20 11\n0 0 19 0\n3 4 5 9\n";
const utf8 = (text) => new TextEncoder().encode(text);
const utf16 = (text, isBig?) =>
  Uint8Array.from([...text].flatMap((letter) => {
    const code = letter.charCodeAt(0);
    return isBig ? [code >> 8, code & 255] : [code & 255, code >> 8];
  }));
const read = (text) => parseLevel(text, "maze.txt");

for (
  const [habit, saved] of Object.entries({
    "CRLF": CLEAN.replaceAll("\n", "\r\n"),
    "CR": CLEAN.replaceAll("\n", "\r"),
    "mixed line ends and no final one": "20 11\r0 0 19 0\r\n3 4 5 9",
    "blank lines": `\n \n${CLEAN.replaceAll("\n", "\n\t\n")}`,
    "a UTF-8 BOM": `\ufeff${CLEAN}`,
    "UTF-16": utf16(`\ufeff${CLEAN}`),
    "big-endian UTF-16": utf16(`\ufeff${CLEAN}`, true),

    "Windows-1252 no-break spaces": utf8(CLEAN).map((byte) => byte === 32 ? 0xa0 : byte),
    "a Windows-1252 × and comment": Uint8Array.from(
      `# é\n${CLEAN.replace(" ", "×")}`,
      (letter) => letter.charCodeAt(0),
    ),
    "tabs": CLEAN.replaceAll(" ", "\t"),
    "a spreadsheet's commas": "20,11,,\n0,0,19,0\n,,,\n3,4,5,9",
    "a spreadsheet's quotes": '"20";"11"\n"0";"0";"19";"0"\n"3";"4";"5";"9"',
    "no-break spaces": CLEAN.replaceAll(" ", "\u00a0"),
    "20x11": CLEAN.replace("20 11", "20x11"),
    "20 x 11": CLEAN.replace("20 11", "20 x 11"),
    "20.0": CLEAN.replace(/\d+/g, "$&.0"),
    "a title": `My maze\n${CLEAN}`,
    "a title with a number": `Level 2\n${CLEAN}`,
    "comments": `# 1 2\n${CLEAN}// 1 1 2 2\n  # 5 5 6 6`,
    "labels": CLEAN.replace("\n", "\nWalls:\nx1 y1 x2 y2\n"),
    "extra words and numbers": "20 11 7 big\n0 0 19 0 top 1\n3 4 5 9 9 9",
    "overlapping walls": `${CLEAN}4 5 5 6\n0 0 19 0`,
    "unknown keys": CLEAN.replace("11", "11 colour=red"),
  })
) {
  Deno.test(`parseLevel reads ${habit} like a clean file`, async () => {
    const file = await textOf(new Blob([saved]));
    const { level, warnings } = read(file);
    assertEquals([levelIdentity(level), warnings], [levelIdentity(levelOf(CLEAN)), []]);
  });
}

for (
  const [file, line, words] of [
    ["20 11\n0 0 19", 2, "too few numbers (3)"],
    ["20 11\n\nO 0 19 0", 3, '"O" is not a whole number'],
    ["20 11\n0 0 1.5 0", 2, '"1.5" is not a whole number'],
    [`20 11\n0 0 1 ${"x".repeat(200)}`, 2, "x…"],
    ["20 11\n0 0 20 0", 2, "x from 0 to 19 and y from 0 to 10"],
    ["20 11\n-1 0 5 0", 2, "outside"],
    ["20 11\n3 5 1 2", 2, '(write "1 2 3 5"), or as x1 x2 y1 y2 (write "3 1 5 2")'],
    ["0 5", 1, "zero"],
    ["5 -1", 1, "negative"],
    ["999999999 999999999", 1, "4,000,000 cells"],
    ["2 2\n0 0 1 1", 1, "no free cell"],
    ["2O 11\n3 4 5 9", 1, "not a board size"],
    ["20\n3 4 5 9", 1, "not a board size"],
    ["hello", 1, "not a board size"],
    ["9 9 wrap=maybe", 1, "yes or no"],
    ["9 9 quota=0", 1, "from 1 to 999"],
    ["9 9 quota=lots", 1, "from 1 to 999"],
    ["9 9 name=", 1, "1 to 20 characters"],
    ['9 9 name="open', 1, "closing quote"],
    ["9 9 start=1,1,Q", 1, "N, E, S or W"],
    ["9 9 start=9,1", 1, "x from 0 to 8"],
    ["9 9 start=1,1 start=1,1,E", 1, "only once"],
    [`9 9 ${[1, 2, 3, 4, 5, 6, 7].map((x) => `start=${x},1`).join(" ")}`, 1, "at most 6"],
  ]
) {
  Deno.test(`parseLevel refuses ${JSON.stringify(file.slice(0, 40))}, showing the line`, () => {
    const error = assertThrows(() => read(file), InputError, words);
    assertEquals(error.line, line);
    assertStringIncludes(error.message, `maze.txt, line ${line}: `);
    assertStringIncludes(error.message, `${line} | ${file.split("\n")[line - 1].slice(0, 100)}`);
  });
}

Deno.test("parseLevel says when a file is empty, not text or too large", () => {
  assertThrows(() => read(" \n# nothing\n"), InputError, "maze.txt: the file is empty");
  assertThrows(
    () => read("\ufffdPNG\0\0\0\r"),
    InputError,
    "not a text file",
  );

  assertThrows(() => parseLevel(" ".repeat(2 ** 21), "maze"), InputError, "1 MB");
});

Deno.test("parseLevel takes another reading only if it alone fits, and warns", () => {
  for (
    const [file, words] of [
      ["20 11\n0 19 0 0\n3 5 4 9", /line 2: .*x1 x2 y1 y2/],
      ["20 11\n0 0 19 0\n5 9 3 4", /line 3: .*swapped to "3 4 5 9"\./],
      ["20 11\n19 0 0 0\n5 9 3 4", /line 2: .*likewise on 1 more/],
    ]
  ) {
    const { level, warnings } = read(file);
    assertEquals([level.walls, warnings.length], [levelOf(CLEAN).walls, 1]);
    assertMatch(warnings[0], words);
  }
});

Deno.test("parseLevel warns when a wall is taken for a missing size", () => {
  for (const first of ["w20 h11", "l5 l0", "# 20 11", ""]) {
    assertMatch(read(`${first}\n3 2 6 2`).warnings[0], /line 2: this looks like a wall/);
  }
});

Deno.test("parseLevel reads extras, and names a level after its file", () => {
  assertEquals(levelOf('9 8 Name="a ""b"" #1" wrap=yes,quota=4, start=1,2,e start=3,4'), {
    name: 'a "b" #1',
    width: 9,
    height: 8,
    walls: [],
    wrap: true,
    quota: 4,
    starts: [{ x: 1, y: 2, heading: "E" }, { x: 3, y: 4, heading: "N" }],
  });
  assertEquals(
    ["C:\\mazes\\big.one.txt", ".txt"].map((path) => parseLevel("3 3 wrap=no", path).level.name),
    ["big.one", "untitled"],
  );
});

Deno.test("formatLevel and parseLevel round-trip", async () => {
  await forAll(
    [anyLevel, fc.constantFrom("a", "two words", 'q"x', "蛇 #1", "a=b")],
    (any, name) => {
      const level = { ...any, name, quota: 3, starts: [{ x: 0, y: 0, heading: "S" }] };
      assertEquals(parseLevel(formatLevel(level), "other"), { level, warnings: [] });
    },
  );
});

Deno.test("parseLevel gives a level or a clear error for any bytes", async () => {
  const pieces = fc.constantFrom(
    ...'0123456789  \n\n\r,x.-#"=\x1b',
    "20 11\n",
    "start=",
    "name=",
    "wrap=",
    "1 1 2 2\n",
  );
  const nearly = fc.array(pieces, { maxLength: 30, size: "max" }).map((parts) =>
    utf8(parts.join(""))
  );
  await forAll([fc.oneof(fc.uint8Array(), nearly, nearly)], (bytes) => {
    try {
      assert(new Board(read(new TextDecoder().decode(bytes)).level).size > 0);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      assertMatch(error.message, /^maze\.txt[:,][^\p{Cc}]+(\n[^\p{Cc}]+)?$/u);
    }
  }, 3000);
});

Deno.test("Board covers exactly the cells of its walls", async () => {
  await forAll([anyLevel], (level) => {
    const board = new Board(level);
    for (let cell = 0; cell < board.size; cell++) {
      const [x, y] = board.pointOf(cell);
      assertEquals(
        board.isWall(cell),
        level.walls.some((w) => w.x1 <= x && x <= w.x2 && w.y1 <= y && y <= w.y2),
      );
    }
  });
});

Deno.test("levelIdentity goes by what is played, not by how it is written", () => {
  const identity = (text) => levelIdentity(levelOf(text));
  assertEquals(identity("5 5 name=a\n0 0 4 0"), identity("5 5 name=b\n0 0 1 0\n2 0 4 0"));
  for (const other of ["5 5\n0 0 0 0", "5 5 wrap=yes", "5 5 start=1,1", "5 6"]) {
    assertNotEquals(identity(other), identity("5 5"));
  }
});

Deno.test("remarksOn names what is walled off", () => {
  for (
    const [text, words] of [["5 1\n1 0 1 0", "1 free cell can't be reached: (0, 0)."], [
      "5 5\n1 0 1 4",
      "5 free cells can't be reached: (0, 0), (0, 1), (0, 2), (0, 3) and more.",
    ]]
  ) {
    assertEquals(remarksOn(levelOf(text))[0], words);
  }
});

Deno.test("drawBoard draws a window that stays on the board", () => {
  const board = new Board(levelOf("9 9\n8 0 8 0"));
  assertEquals(
    drawBoard({ board, snakes: [], foods: [], tick: 0 }, areaAround(board, [8, 0], 3, 2)),
    ["..X", "..."],
  );
});

Deno.test("remarksOn names a start that faces a wall, and gaps that look like wrapping", () => {
  assertEquals(
    ["5 5 start=2,0,N", "##.##\n#...#\n##.##", "##.##\n#...#\n#####"].map((text) =>
      remarksOn(levelOf(text))
    ),
    [
      ["The start on (2, 0) faces a wall or the edge."],
      ["The gaps in the border are deadly. wrap=yes would join them."],
      [],
    ],
  );
});

Deno.test("a byte that is not UTF-8 spoils nothing else, and is named where it matters", async () => {
  const saved = async (...parts) => read(await textOf(new Blob(parts)));
  const stray = Uint8Array.of(0xe9);
  const { level, warnings } = await saved("9 5 name=café\n# ", stray);
  assertEquals([level.name, warnings], ["café", []]);
  assertMatch((await saved("9 5 name=caf", stray)).warnings[0], /the name .* UTF-8/);
  await assertRejects(() => saved("###\n#", stray, "#\n###"), InputError, "UTF-8");
  await assertRejects(() => saved(stray, stray, "\n#.\n.#"), InputError, "UTF-8");
  await assertRejects(() => saved(utf16(CLEAN)), InputError, "UTF-8");
});
