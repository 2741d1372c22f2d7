// A command replaces only a file of the kind that it writes, and checks everything before it changes anything.
import { readdirSync } from "node:fs";
import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { basename, dirname, join } from "@std/path";
import { InputError } from "../../model/base/input_error.ts";
import { ROOT } from "../../server/build/tools.ts";
import { parseRecord } from "../../server/contest/record.ts";
import { serve, snake, tempDir, tempFile } from "../support/processes.ts";

const ARENA = ["arena", "easy", "medium", "--games", "1", "--level", "7x7"];
const WRITERS = {
  replay: ["solve", "4x4", "--record"],
  puzzle: ["solve", "First Bite", "--record"],
  scores: ["scores", "--export"],
  data: ["data", "--export"],
  sheet: [...ARENA, "--csv"],
};
const kindOf = (writer) => writer === "puzzle" ? "replay" : writer;

function contentsOf(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = join(entry.parentPath, entry.name);
    return [path, entry.isFile() && Deno.readTextFileSync(path)];
  }).sort();
}

Deno.test("every command replaces its own kind of file, with its permissions, and no other", async () => {
  const cwd = tempDir();
  const dir = tempDir();
  for (const [name, args] of Object.entries(WRITERS)) await snake([...args, name], { cwd, dir });
  Deno.writeTextFileSync(join(cwd, "own.csv"), "Rank,Bot,Points,Contest,My remarks\n");
  const database = join(dir, "snake.db");
  for (const [writer, args] of Object.entries(WRITERS)) {
    const before = contentsOf(cwd);
    const others = Object.keys(WRITERS).filter((name) => kindOf(name) !== kindOf(writer));
    await Promise.all(
      [...others, "own.csv", database, join(dir, "snake.lock")].map(async (victim) => {
        const { code, err } = await snake([...args, victim], { cwd, dir });
        assertEquals(code, 1, `${writer} over ${victim}`);
        assertStringIncludes(err, `${victim}: `);
      }),
    );
    assertEquals(contentsOf(cwd), before);
    if (Deno.build.os !== "windows") Deno.chmodSync(join(cwd, writer), 0o600);
    const { mode } = Deno.statSync(join(cwd, writer));
    assertEquals((await snake([...args, writer], { cwd, dir })).code, 0);
    assertEquals(Deno.statSync(join(cwd, writer)).mode, mode);
  }
});

Deno.test("a contest leaves alone a file of someone's own that has one of its names", async () => {
  for (const name of ["index.csv", "standings.txt", "1-easy-vs-medium.json", "stderr-1-easy.txt"]) {
    const folder = dirname(tempFile(name, "mine\n"));
    const { code, err } = await snake([...ARENA, "--replays", folder]);
    assertEquals([code, contentsOf(folder)], [1, [[join(folder, name), "mine\n"]]]);
    assertStringIncludes(err, name);
  }
});

Deno.test("a contest that is refused has changed nothing", async () => {
  const cwd = tempDir();
  const args = [...ARENA, "--replays", "fin"];
  assertEquals((await snake([...args, "--csv", "fin/marks.csv"], { cwd })).code, 0);
  const before = contentsOf(cwd);
  await using busy = await serve();
  const faults = [
    ["--csv", "m.xlsx", "--sheet", "./m.xlsx"],
    ["--csv", "m", "--feedback", "m"],
    ["--csv", "m", "--feedback", "m/pages"],
    ["--feedback", "fin/index.csv"],
    ["--feedback", "fin/index.csv/pages"],
    ["--feedback", "pages", "--csv", "pages/EASY.html"],
    ["--csv", "nodir/m.csv"],
    ["--csv", "new/"],
    ["--csv", "m".repeat(250)],
    ["--feedback", "new", "--csv", `new/${"m".repeat(300)}`],
    ["--csv", "fin/index.csv"],
    ["meduim"],
    [
      "--watch",
      "--port",
      `${busy.port}`,
    ],
  ];
  for (const fault of faults) {
    for (const seed of ["1", "2"]) {
      assertEquals((await snake([...args, "--seed", seed, ...fault], { cwd })).code, 1);
      assertEquals(contentsOf(cwd), before);
    }
  }
});

Deno.test("no command writes a file but through OutputFile", () => {
  const writers = ["cli", "contest"].flatMap((folder) => contentsOf(join(ROOT, "server", folder)))
    .filter(([, code]) => /writeWhole\(|Deno\.(write\w*File|create)/.test(code)).map(([path]) =>
      basename(path)
    );
  // These two make only new files.
  assertEquals(writers.sort(), ["scores_command.ts", "starters.ts"]);
});

Deno.test("a contest has at most a million games, however that comes about", async () => {
  const { code, err } = await snake(["arena", ...Array(500).fill("easy")]);
  assertEquals(code, 2);
  assertStringIncludes(err, "1,247,500 games");
  const snakes = Array(20_000).fill({ bot: 0, place: 1, faults: 0, complaints: [] });
  const head = {
    format: "snake-contest",
    version: 1,
    title: "",
    names: ["a", "b"],
    entrants: 2,
    games: 1,
    seed: 1,
    key: "",
  };
  const record = [head, { index: 0, seed: 1, steps: 1, snakes }].map((line) =>
    `${JSON.stringify(line)}\n`
  ).join("");
  assertThrows(() => parseRecord(record, "record"), InputError, "2 to 8");
});
