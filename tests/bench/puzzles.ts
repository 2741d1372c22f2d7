import { join } from "@std/path";
import { chapters } from "../../levels/puzzles/chapters.ts";
import { Random } from "../../model/base/random.ts";
import { POSITION } from "../../model/game/position.ts";
import { startGame } from "../../model/levels/start.ts";
import { hintAfter } from "../../model/players/solver/hint.ts";
import { MAX_POSITIONS, solvePuzzle } from "../../model/players/solver/solver.ts";
import { formatMoves } from "../../model/rules/puzzle/moves.ts";
import { ROOT, tempFile } from "../support/processes.ts";
import { successors } from "../support/puzzles.ts";
import { peakMemory, report, timed } from "./measure.ts";

const searches = chapters().flatMap(({ puzzles }) => puzzles).map(({ level }) => {
  let positions;
  return { ms: timed(() => ({ positions } = solvePuzzle(startGame(level)))), positions };
});
const largest = Math.max(...searches.map(({ positions }) => positions));
report("the slowest built-in puzzle", `${Math.max(...searches.map(({ ms }) => ms)).toFixed(0)} ms`);
report("the most positions of any", largest);

/** The slowest hint after each of 30 seeded walks from the start, most of which end in a lost position. */
function slowestHint({ level }) {
  const random = new Random(1);
  return Math.max(...Array.from({ length: 30 }, (_, length) => {
    const moves = [];
    let position = startGame(level)[POSITION];
    while (moves.length < length) {
      const options = successors(position).filter(({ status }) => status === "playing");
      if (options.length === 0) break;
      position = options[random.below(options.length)];
      moves.push({ seat: position.mover, way: position.snakes[position.mover].heading });
    }
    return timed(() => hintAfter(level, formatMoves(moves)));
  }));
}

for (const { title, puzzles } of chapters()) {
  report(`the slowest hint in ${title}`, `${Math.max(...puzzles.map(slowestHint)).toFixed(0)} ms`);
}

/** A puzzle whose door has no key, with so many apples and crates in the open. */
function hopeless(side, apples, crates) {
  const cells = (name, amount, y) =>
    Array.from(
      { length: amount },
      (_, i) => `${name}=${2 + i % 10 * 2},${y + Math.floor(i / 10) * 2}`,
    );
  return [
    side,
    side,
    "exit=0,0 door=0,1 door=1,0",
    ...cells("apple", apples, 2),
    ...cells("crate", crates, 3),
  ].join(" ");
}

/** The bytes that a search holds on to for each position, just as it gives up. */
function bytesEach(limit) {
  const script = tempFile(
    "search.ts",
    `
    import { parseLevel, solvePuzzle, startGame } from ${
      JSON.stringify(join(ROOT, "model", "mod.ts"))
    };
    const game = startGame(parseLevel(${JSON.stringify(hopeless(12, 4, 3))}, "hopeless").level);
    const used = () => (gc(), Deno.memoryUsage().heapUsed), { set } = Map.prototype;
    solvePuzzle(game, 20_000);
    const before = used();
    Map.prototype.set = function (key, value) {
      if (this.size === ${limit - 1} && !this.has(key)) console.log((used() - before) / ${limit});
      return set.call(this, key, value);
    };
    solvePuzzle(game, ${limit});`,
  );
  const args = ["run", "--no-check", "--v8-flags=--expose-gc", script];
  return parseFloat(
    new TextDecoder().decode(new Deno.Command(Deno.execPath(), { args }).outputSync().stdout),
  );
}

const [small, large] = [largest, 10 * largest].map(bytesEach);
report(
  "memory at ten times those positions",
  `${(10 * large / small).toFixed(1)}× (${large.toFixed(0)} bytes each)`,
);

for (const [side, apples, crates] of [[12, 4, 3], [30, 12, 8], [60, 200, 200], [2000, 10, 10]]) {
  const command = [
    Deno.execPath(),
    "run",
    "-A",
    "--no-check",
    join(ROOT, "main.ts"),
    "solve",
    tempFile("p.txt", hopeless(side, apples, crates)),
  ];
  let megabytes;
  const ms = timed(() => megabytes = peakMemory(command));
  report(
    `giving up by ${MAX_POSITIONS} positions, ${side}x${side}, ${apples + crates} things`,
    `${megabytes.toFixed(0)} MB, ${(ms / 1000).toFixed(1)} s`,
  );
}
