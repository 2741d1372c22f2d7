import { assert, assertEquals } from "@std/assert";
import { builtInPuzzle, chapters } from "../../levels/puzzles/chapters.ts";
import { isSolvableWithout } from "../support/puzzle_steps.ts";

const gate = (snake, holders, more = {}) => ({ entersGate: true, snake, holders, ...more });

/** Each puzzle's idea, as the moves that every solution has. */
const IDEAS = {
  "Hot on Your Tail": [{ followsTail: true }],
  "Not Yet": [{ eats: true, at: "3,3", length: 3 }],
  "Ring": [{ eats: true, at: "5,3", length: 3 }, { leavesExit: true }],
  "Hold the Gate": [gate(1, "1")],
  "Long Enough": [gate(1, "1", { length: 4 })],
  "Just Right": [gate(1, "1", { length: 4 }), { followsTail: true, length: 4 }],
  "Both Feet": [gate(1, "1,1")],
  "Coil": [gate(1, "1,1,1", { length: 5 }), { followsTail: true, length: 4 }],
  "Second Helping": [gate(1, "1", { length: 3 }), gate(1, "1", { length: 5 })],
  "Foot in the Door": [gate(1, "", { followsTail: true })],
  "Full Circle": [gate(1, "", { followsTail: true, length: 6 })],
  "About Turn": [{ entersGate: true, applesLeft: 1 }, { eats: true, heading: "S" }],
  "Doorman": [gate(1, "2")],
  "After You": [gate(1, "2"), gate(2, "2")],
  "Who Grows?": [{ eats: true, snake: 2 }, gate(1, "2"), gate(2, "2", { length: 3 })],
  "Fair Shares": [gate(1, "1", { length: 3 }), gate(2, "2", { length: 3 })],
  "Not So Fast": [{ leavesExit: true, snake: 2 }, gate(1, "2", { applesLeft: 0 })],
  "Short Cut": [{ eats: true, snake: 1, at: "5,1" }, { eats: true, snake: 2, at: "0,2" }],
  "Lay-by": [{ eats: true, snake: 1, at: "0,1" }, { eats: true, snake: 2, at: "5,2" }],
  "Four Feet": [gate(2, "1,2")],
  "Good Turn": [gate(1, "2"), gate(2, "1")],
  "Pass It On": [{ pushes: true, snake: 1 }, { pushes: true, snake: 2 }],
  "Relief": [gate(2, "1"), { pushes: true, snake: 2, heading: "N" }, gate(1, "crate")],
  "Three's Company": [gate(1, "2,3")],
  "Last Orders": [{ leavesExit: true, snake: 3 }, gate(1, "3")],
  "Shove": [{ pushes: true, heading: "E" }],

  "Two Corks": [{ pushes: true, at: "3,2" }, { pushes: true, at: "3,3" }],
  "Paperweight": [gate(1, "crate")],
  "Two Weights": [gate(1, "crate,1")],
  "Wedge": [gate(1, "", { pushes: true })],
  "In and Out": [{ usesPortal: true, heading: "S" }],
  "Four Ways In": [{ usesPortal: true, followsTail: true }],
  "Two by Two": [{ usesPortal: true, applesLeft: 3 }],
  "Wrong Way Round": [{ sendsCrate: true, applesLeft: 1 }],
  "Air Mail": [{ sendsCrate: true }, gate(1, "crate")],
  "Far Reach": [gate(1, "1", { spansPortal: true })],
  "Both Ends": [gate(1, "1,1", { spansPortal: true })],
};

Deno.test("all but three puzzles of the chapters have their ideas as conditions", () => {
  const main = chapters().filter(({ isOptional }) => !isOptional).flatMap(({ puzzles }) => puzzles);
  const others = main.map(({ level }) => level.name).filter((name) => !IDEAS[name]);
  // One has only a rule to teach, one a way round its crate at the cost of a star, and one is about a move that is refused.
  assertEquals(others, ["First Bite", "Out of the Corner", "Side Step"]);
});

Deno.test("a move that a solution can do without is found out", () => {
  assert(isSolvableWithout(builtInPuzzle("Doorman").level, gate(2, "1")));
});

for (const [name, moves] of Object.entries(IDEAS)) {
  Deno.test(`no solution of ${name} avoids its idea`, () => {
    const { level } = builtInPuzzle(name);
    assertEquals(moves.filter((facts) => isSolvableWithout(level, facts)), []);
  });
}
