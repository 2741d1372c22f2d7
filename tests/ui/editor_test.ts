import { assertEquals } from "@std/assert";
import { Board } from "../../model/game/board.ts";
import { drawBoard } from "../../model/game/board_text.ts";
import { Wall } from "../../model/game/wall.ts";
import { puzzleIdentity } from "../../model/levels/level.ts";
import { rewriteLevel } from "../../model/levels/text/rewrite_level.ts";
import { formatLevel } from "../../model/levels/text/writer.ts";
import { Brush } from "../../ui/screens/editor/brush.ts";
import { describeCell } from "../../ui/screens/editor/cell_words.ts";
import { Draft } from "../../ui/screens/editor/draft.ts";
import { painted, resized, withSnake } from "../../ui/screens/editor/level_edits.ts";
import { LevelFile } from "../../ui/screens/editor/level_file.ts";
import { Viewport } from "../../ui/screens/editor/viewport.ts";
import { anyLevel, forAll, levelOf } from "../support/games.ts";

const shown = (level) =>
  drawBoard({ board: new Board(level), snakes: [], foods: [], tick: 0 }).join(" ");

function drag(draft, settings, from, ...path) {
  const brush = new Brush(draft);
  brush.choose(settings);
  brush.moveTo(from);
  brush.press();
  for (const point of path) brush.moveTo(point);
  brush.lift();
}

for (
  const [settings, picture] of [
    [{ tool: "pencil" }, "XXX.. ..X.. ..X.. ....."],
    [{ tool: "line" }, "X.... .X... ..X.. ....."],
    [{ tool: "frame" }, "XXX.. X.X.. XXX.. ....."],
    [{ tool: "block" }, "XXX.. XXX.. XXX.. ....."],
    [{ tool: "line", mirror: { across: true, down: true } }, "X...X .XXX. .XXX. X...X"],
  ]
) {
  Deno.test(`Brush draws with ${JSON.stringify(settings)}`, () => {
    const draft = new Draft("5 4");
    drag(draft, settings, [0, 0], [2, 0], [2, 2]);
    assertEquals(shown(draft.level), picture);
  });
}

Deno.test("Brush erases, and turns a start until it goes", () => {
  const draft = new Draft("5 1\n0 0 3 0");
  const headings = [];
  drag(draft, { isEraser: true }, [1, 0]);
  for (let click = 0; click < 5; click++) {
    drag(draft, { tool: "start" }, [3, 0]);
    headings.push(draft.level.starts[0]?.heading);
  }
  assertEquals([shown(draft.level), headings], ["X.X..", ["N", "E", "S", "W", undefined]]);
});

Deno.test("Draft keeps comments, undoes a run of typing at once, and survives an error", () => {
  const draft = new Draft("# mine\n3 1 name=a");
  drag(draft, {}, [0, 0]);
  const drawn = "# mine\n3 1 name=a\n0 0 0 0\n";
  assertEquals(draft.text, drawn);
  for (const typed of ["1", "1 0"]) draft.write(drawn + typed, true);
  drag(draft, {}, [2, 0]);
  assertEquals([draft.error.includes("line 4"), shown(draft.level)], [true, "X.."]);
  draft.travel(-1);
  assertEquals([draft.text, draft.error, draft.canTravel(1)], [drawn, undefined, true]);
});

Deno.test("resized moves a closed border with its edge, and cuts anything else", () => {
  assertEquals(
    shown(resized(levelOf("3 3\n0 0 2 0\n0 2 2 2\n0 1 0 1\n2 1 2 1"), 5, 3)),
    "XXXXX X...X XXXXX",
  );
  const cut = resized(levelOf("5 2 start=4,1\n1 0 4 0"), 3, 2);
  assertEquals([shown(cut), cut.starts], [".XX ...", []]);
});

Deno.test("Draft keeps titles, labels, unknown keys and comments when it is drawn on", () => {
  const draft = new Draft('Maze 2\n3 1 name="a #1" author=Ann\nWalls:\n0 0 0 0 // west');
  for (const x of [1, 1]) drag(draft, {}, [x, 0]);
  assertEquals(draft.text, 'Maze 2\n3 1 name="a #1" author=Ann\nWalls:\n0 0 1 0 // west\n');
});

Deno.test("Draft forgets that it was saved when undone to before then", () => {
  const draft = new Draft("3 1 name=mine");
  draft.open("4 4 name=mine", new LevelFile({ saved: { name: "mine", revision: 1 } }));
  draft.travel(-1);
  assertEquals(draft.file.origin.value.saved, undefined);
});

Deno.test("Draft keeps a note after a wall with that wall, and as a comment once it is erased", () => {
  const draft = new Draft("5,3, big one // size\n# the top\n0,0,4,0,north side\n1 2 2 2 shelf");
  drag(draft, {}, [3, 2]);
  const kept = "5 3 name=untitled big one // size\n# the top\n0 0 4 0 north side\n";
  assertEquals(draft.text, `${kept}1 2 3 2 shelf\n`);
  drag(draft, { isEraser: true }, [1, 2], [3, 2]);
  assertEquals(draft.text, `${kept}# shelf\n`);
});

Deno.test("rewriteLevel gives exactly the new level, with every note of the old text", async () => {
  await forAll([anyLevel, anyLevel], (old, level) => {
    const lines = formatLevel(old).trimEnd().split("\n").map((line, i) =>
      `# above${i}\n${line} after${i}`
    );
    const text = rewriteLevel(`Level 2\n${lines.join("\n")}`, level);
    assertEquals(levelOf(text), level);
    assertEquals(text.match(/above\d|after\d|Level 2/g).length, 2 * lines.length + 1);
  });
});

Deno.test("Draft stops undoing at the text that was saved", () => {
  const draft = new Draft("3 1");
  draft.write("3 2", true);
  draft.endTyping();
  draft.write("3 3", true);
  draft.travel(-1);
  assertEquals(draft.text, "3 2");
});

Deno.test("Viewport zooms round a point, and pans no further than the board's edge", () => {
  const viewport = new Viewport();
  viewport.resize({ width: 400, height: 400 }, { width: 810, height: 810 }, 1);
  const before = viewport.cellAt([200, 600]);
  for (let press = 0; press < 4; press++) viewport.zoom(1.5, [200, 600]);
  assertEquals([viewport.camera.cell, viewport.cellAt([200, 600])], [12, before]);
  viewport.pan(1e6, -1e6);
  assertEquals([viewport.cellAt([24, 0])[0], viewport.cellAt([0, 785])[1]], [0, 399]);
  viewport.reveal([300, 0]);
  assertEquals(viewport.cellAt([809, 0]), [300, 0]);
});

Deno.test("a portal too many is refused, and half a portal does not outlast its level", () => {
  const portals = Array.from({ length: 24 }, (_, x) => `portal=${x},0,${x},1`);
  const draft = new Draft(`30 9 ${portals.join(" ")}`);
  const brush = new Brush(draft);
  const pressAt = (x) => (brush.moveTo([x, 5]), brush.press());
  const before = draft.text;
  brush.choose({ tool: "portal" });
  [1, 2, 3].forEach(pressAt);
  assertEquals([draft.text, draft.remark.value, brush.portalEnd], [
    before,
    "A level has at most 24 portals. Erase one first.",
    [3, 5],
  ]);
  draft.open("9 9", new LevelFile());
  assertEquals(brush.portalEnd, undefined);
});

Deno.test("a size that cuts something off says so, and one that only moves a border does not", () => {
  const remarkOn = (text) => {
    const draft = new Draft(text);
    draft.resize(8, 5);
    const isSaid = draft.remark.value?.includes("cuts off") ?? false;
    draft.travel(-1);
    assertEquals(draft.remark.value, undefined);
    return isSaid;
  };
  const border = "0 0 8 0\n0 4 8 4\n0 0 0 4\n8 0 8 4\n";
  const texts = [
    "9 5\n8 1 8 3",
    "9 5 start=8,1,W",
    `9 5\n${border}7 2 7 2`,
    "9 5\n7 1 7 3",
    `9 5\n${border}`,
  ];
  assertEquals(texts.map(remarkOn), [true, true, true, false, false]);
});

Deno.test("the exit is not taken from under a puzzle's snakes", () => {
  const draft = new Draft("8 6 start=2,1,E start=6,4,E lengths=2,4 exit=0,0");
  draft.draw({ ...draft.level, puzzle: [] });
  assertEquals([
    draft.level.starts.map(({ length }) => length),
    draft.remark.value.includes("need the exit"),
  ], [[2, 4], true]);
});

Deno.test("a snake that is added and erased leaves a puzzle what it was, and no start goes unasked", () => {
  const puzzle = levelOf("8 5 start=2,0,E start=2,4,E exit=7,0");
  const team = withSnake(puzzle, [5, 2]);
  assertEquals(describeCell(team, [5, 2]), "snake 2, heading north");
  assertEquals(team.starts.map(({ length }) => length), [3, 3, undefined]);
  assertEquals(
    puzzleIdentity(painted(team, [new Wall(5, 2, 5, 2)], false)),
    puzzleIdentity(puzzle),
  );
});
