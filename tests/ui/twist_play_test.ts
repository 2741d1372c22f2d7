import { assert, assertEquals, assertMatch } from "@std/assert";
import { Random } from "../../model/base/random.ts";
import { openLevel, TWIST_NAMES } from "../../model/mod.ts";
import { Rival } from "../../model/players/pilots/rival.ts";
import { LOOKS } from "../../ui/draw/looks/looks.ts";
import { describeDeath } from "../../ui/modes/classic.ts";
import { Demonstration } from "../../ui/play/demonstration.ts";
import { TurnQueue } from "../../ui/play/turn_queue.ts";
import { surpriseTwists } from "../../ui/screens/play/surprise.ts";
import { describeSurroundings } from "../../ui/services/surroundings.ts";
import { matchOf } from "../support/games.ts";

function under(twist) {
  return matchOf({ levels: [openLevel(17, 15)], variant: { twists: [twist] } });
}

Deno.test("every twist has a sound and words, which its demonstration brings out", () => {
  assertEquals(LOOKS.map(({ name }) => name).sort(), TWIST_NAMES);
  for (const look of LOOKS) {
    const demonstration = new Demonstration(look.name);
    const heard = [];
    for (let step = 0; step < 400; step++) {
      const events = demonstration.advance(100);
      const { game } = demonstration.view;
      heard.push(...events.flatMap((event) => look.react(event, game, game.snakes[0]) ?? []));
    }
    assert(heard.some(({ words }) => words), look.name);
    // The pilot never bites poison.
    assert(look.name === "poison" || heard.some(({ tones }) => tones.length > 0), look.name);
  }
});

Deno.test("a surprise is two or three ranked twists, and any but peaceful can come up", () => {
  const random = new Random(1);
  const all = Array.from({ length: 300 }, () => surpriseTwists(random));
  assertEquals(new Set(all.map((twists) => new Set(twists).size)), new Set([2, 3]));
  assertEquals([...new Set(all.flat())].sort(), TWIST_NAMES.filter((name) => name !== "peaceful"));
  assert(!all.some((twists) => twists.includes("crates") && twists.includes("rush")));
});

Deno.test("a turn that is pressed on an arrow happens one step later", () => {
  const match = under("arrows");
  const queue = new TurnQueue();
  for (const way of "EENNWWSS") match.step([way]);
  queue.push("S", "E");
  const headings = [1, 2].map(
    () => (match.step([queue.move(match.game, 0)]), match.game.snakes[0].heading),
  );
  assertEquals(headings, ["E", "S"]);
});

Deno.test("with no apple about, the surroundings name what leads to one", () => {
  assertEquals(
    ["keys", "crates"].map((twist) => describeSurroundings(under(twist).game).split(" ")[0]),
    ["Key", "Crate"],
  );
});

Deno.test("the guide says which way a crate goes, where a shield is open, and how to leave a blast", () => {
  assertMatch(describeSurroundings(under("crates").game), /^Crate .*\. Push it \w+\. Target \d/);
  assertMatch(describeSurroundings(under("shield").game), /^Apple .*\. It is open to the \w+/);
  const match = under("mines");
  const { game } = match;
  const pilot = new Rival(game, 0, "medium");
  while (!game.pieces.some(({ cell, kind }) => kind.strikes && cell === game.snakes[0].head)) {
    assert(!match.roundOver);
    match.step([pilot.next()]);
  }
  assertMatch(describeSurroundings(game), /^Blast in \d! Clear \d \w+\./);
});

Deno.test("a death by a piece is told in its twist's words", () => {
  assertEquals(
    ["blast", "stone"].map((piece) => describeDeath({ cause: "piece", piece })),
    ["got caught in a mine's blast", "ran into a stone"],
  );
});
