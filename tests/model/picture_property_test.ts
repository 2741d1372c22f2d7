import { assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../model/base/input_error.ts";
import { Board } from "../../model/game/board.ts";
import { forAll, levelOf } from "../support/games.ts";

const LEVEL_GLYPHS = [..."..##X"];
const PUZZLE_GLYPHS = [..."..#ffckDpG"];
const SPACE = fc.constantFrom("", "", " ", "  ", "\t", " \t", "\t ", "\u00a0");

/** A picture's rows, with a start, and if it is a puzzle, an exit. */
const anyPicture = fc.record({
  width: fc.integer({ min: 1, max: 7 }),
  height: fc.integer({ min: 1, max: 5 }),
  isPuzzle: fc.boolean(),
  picks: fc.array(fc.nat(), { minLength: 40, maxLength: 40 }),
}).filter(({ width, height }) => width * height > 1).map(({ width, height, isPuzzle, picks }) => {
  const glyphs = isPuzzle ? PUZZLE_GLYPHS : LEVEL_GLYPHS;
  const cells = picks.slice(0, width * height).map((pick) => glyphs[pick % glyphs.length]);
  const start = picks[38] % cells.length;
  cells[start] = "^>v<"[picks[37] % 4];
  if (isPuzzle) cells[(start + 1 + picks[39] % (cells.length - 1)) % cells.length] = "E";
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(""));
});

/** A level's cells as a picture draws them, worked out from the level alone. */
function rowsOf(level) {
  const board = new Board(level);
  const cells = Array.from({ length: board.size }, (_, cell) => board.isWall(cell) ? "#" : ".");
  for (const { x, y, heading } of level.starts) {
    cells[board.cellAt(x, y)] = "^>v<"["NESW".indexOf(heading)];
  }
  for (const { name, at } of level.puzzle ?? []) {
    cells[board.cellAt(...at)] =
      { exit: "E", apple: "f", crate: "c", key: "k", door: "D", plate: "p", gate: "G" }[name];
  }
  return cells.join("").match(new RegExp(`.{${level.width}}`, "g"));
}

Deno.test("any picture reads back the same, with or without a size line and white space at its line ends", async () => {
  const spaces = fc.array(SPACE, { minLength: 9, maxLength: 9 });
  await forAll(
    [anyPicture, spaces, fc.boolean(), fc.boolean(), SPACE],
    (rows, ends, hasSize, hasName, indent) => {
      const lines = [
        ...hasSize ? [`${rows[0].length} ${rows.length}`] : [],
        ...hasName ? ["name=mine"] : [],
        ...rows.map((row) => indent + row),
        "",
      ];
      const text = lines.map((line, index) => line + ends[index]).join("\n");
      assertEquals(
        rowsOf(levelOf(text)),
        rows.map((row) => row.replaceAll("X", "#")),
        JSON.stringify(text),
      );
    },
    4000,
  );
});

Deno.test("any picture whose floor is spaces reads back the same beside its size", async () => {
  await forAll([anyPicture, fc.constantFrom("", " ", "\t")], (rows, end) => {
    fc.pre(rows.length > 1);
    const drawn = rows.map((row) => row.replaceAll(".", " ") + end);
    const text = [`${rows[0].length} ${rows.length}`, ...drawn].join("\n");
    assertEquals(
      rowsOf(levelOf(text)),
      rows.map((row) => row.replaceAll("X", "#")),
      JSON.stringify(text),
    );
  }, 2000);
});

Deno.test("a first or last row that is mistyped or ragged is refused, not skipped", () => {
  for (
    const [text, line] of [["fkqf\n....\nS.DE", 1], ["....\nS.DE\nfkqf", 3], [
      "fk\n....\n....\nS.DE",
      1,
    ]]
  ) {
    assertEquals(assertThrows(() => levelOf(text), InputError).line, line, text);
  }
});

Deno.test("a second picture is refused at the line where its level starts", () => {
  const two = 'name="One"\nssS.#.E\n....#..\n\nname="Two" wrap=yes\nssS.#.E\n.......\n';
  assertEquals(assertThrows(() => levelOf(two), InputError, "a second level").line, 5);
  assertThrows(() => levelOf("S..f\n...E\n\nwrap=yes\nSfE"), InputError, "a second level");
  assertEquals(assertThrows(() => levelOf(`7 2\n${two}`), InputError, "a second level").line, 6);
});
