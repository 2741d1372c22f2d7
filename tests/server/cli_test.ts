import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertStringIncludes,
} from "@std/assert";
import { join } from "@std/path";
import * as fc from "fast-check";
import { builtInLevels } from "../../levels/catalog.ts";
import { CLASSIC_RULES } from "../../model/game/rules.ts";
import { formatReplay } from "../../model/replays/writer.ts";
import { GameManager } from "../../model/rules/game_manager.ts";
import { run } from "../../server/cli/run.ts";
import { GameManagerTester } from "../../server/cli/test/game_manager_tester.ts";
import { Narrator } from "../../server/cli/test/narrator.ts";
import { dataDir } from "../../server/storage/data_dir.ts";
import {
  anyLevel,
  anyPortalLevel,
  campaignRun,
  finishedMatch,
  forAll,
  matchOf,
} from "../support/games.ts";
import { snake, spawn, tempDir, tempFile } from "../support/processes.ts";

function recorder(colour = false) {
  const lines = [];
  return { lines, colour, print: (text) => lines.push(text), warn: (text) => lines.push(text) };
}

const jsonLines = (text) => text.trim().split("\n").map((line) => JSON.parse(line));

Deno.test("snake test tells the whole story, the same on every run, from any folder", async () => {
  const dir = tempDir();
  const { code, out, err } = await snake(["test", "levels/box.txt"], { dir });
  assertEquals(code, 0);
  assertStringIncludes(err, 'using the built-in level "box"');
  assertMatch(
    out,
    /Legend.*Manager 1: box.*The start.*A step.*A turn.*Eating.*Growing.*Manager 2: built in code.*Manager 1 again.*collision with a wall.*collision with itself.*0 failed\.\n$/s,
  );
  assertEquals((await snake(["test", "box"])).out, out);
  assertNotEquals((await snake(["test", "box", "--seed", "0"])).out, out);
  assertEquals([...Deno.readDirSync(dir)], []);
});

Deno.test("GameManagerTester's claims hold on any level, and it shows everything on a built-in", async () => {
  await forAll([anyLevel], (level) => {
    const terminal = recorder();
    assert(
      new GameManagerTester(new Narrator(terminal, false), 1).run([level]),
      terminal.lines.join("\n"),
    );
  });
  const terminal = recorder();
  assert(new GameManagerTester(new Narrator(terminal, false), 1).run(builtInLevels()));
  assertEquals(terminal.lines.filter((line) => /Not shown(?!.*no wall)/.test(line)), []);
});

Deno.test("snake test exits with 1 when the rules are broken", async () => {
  const { turn } = GameManager.prototype;
  const terminal = recorder();
  GameManager.prototype.turn = () => {};
  try {
    assertEquals(await run(["test"], undefined, terminal), 1);
  } finally {
    GameManager.prototype.turn = turn;
  }
  assertStringIncludes(terminal.lines.join("\n"), "FAILED: the head moves east");
});

Deno.test("snake test says what a tiny level can't show, and uses a window on a huge one", async () => {
  assertMatch((await snake(["test", "1x1"])).out, /Not shown.*0 failed; \d scenes not shown/s);
  for (const size of ["2000x2000", "1x200000"]) {
    const { code, out } = await snake(["test", size]);
    assert(code === 0 && out.includes("a window round the head") && out.length < 50_000);
  }
});

Deno.test("snake test --moves --json prints each state, and stops at the end", async () => {
  const states = jsonLines((await snake(["test", "5x5", "--moves", "E.WN", "--json"])).out);
  assertEquals(states.map(({ tick, status }) => `${tick} ${status}`), [
    "0 playing",
    "1 playing",
    "2 playing",
    "3 dead",
  ]);
  assertEquals(Object.keys(states[0]), ["tick", "status", "board", "snakes", "foods"]);
  assertEquals(states[0].snakes, [{
    body: [[2, 2], [2, 3], [2, 4]],
    heading: "N",
    score: 0,
    cause: null,
  }]);
  const [[x, y]] = states[0].foods;
  assertEquals([states[0].board[y][x], states[3].snakes[0].cause], ["f", "edge"]);
});

Deno.test("snake colours only a terminal", async () => {
  const terminal = recorder(true);
  await run(["test"], undefined, terminal);
  assertStringIncludes(terminal.lines.join(), "\x1b[32m");
  assert(!(await snake(["test"], { env: { NO_COLOR: "" } })).out.includes("\x1b"));
});

Deno.test("snake ends quietly on a closed pipe", async () => {
  const child = spawn(["test", "300x300", "--json"]);
  await child.stdout.cancel();
  assertEquals([await new Response(child.stderr).text(), (await child.status).code], ["", 0]);
});

Deno.test("snake has help for every command, and a version", async () => {
  const commands = [...(await snake(["--help"])).out.matchAll(/^ {2}snake ([a-z]+)/gm)].map((
    [, name],
  ) => name);
  assert(commands.length >= 5);
  for (const name of commands) {
    assertStringIncludes((await snake([name, "--help"])).out, `Usage: snake ${name}`);
  }
  assertMatch((await snake(["--version"])).out, /^snake \d+\.\d+\.\d+\n$/);
});

for (
  const [code, args, words] of [
    [2, ["dance"], 'unknown command "dance"'],
    [2, ["--loud"], "unknown flag --loud"],
    [2, ["test", "--seed"], "needs a value"],
    [2, ["test", "--seed", "-5"], "negative"],
    [2, ["test", "--seed", "1.5"], "whole number"],
    [2, ["test", "--moves", "NX"], 'not "X"'],
    [2, ["test", "box", "box", "--moves", "N"], "one level"],
    [2, ["play", "--port", "70000"], "65,535"],
    [2, ["scores", "box"], "unexpected argument"],
    [2, ["scores", "--json", "--reset"], "only one"],
    [2, ["scores", "--reset=0"], "--reset takes no value"],
    [2, ["scores", "--reset=no"], "--reset takes no value"],
    [2, ["scores", "--reset="], "--reset takes no value"],
    [2, ["test", "--_"], "unknown flag --_"],
    [2, ["test", "--_=box"], "unknown flag --_"],
    [
      2,
      ["test", "--twists", "twin,spin", "--moves", "N"],
      'unknown twist "spin". The twists are arrows, bonus, crates, dark, keys',
    ],
    [2, ["test", "--twists", "twin"], "need --moves"],
    [2, ["test", "--apples", "3"], "need --moves"],
    [2, ["solve", "box", "--growth", "0"], "from 1 to 999"],
    [2, ["play", "--twists", "spin"], "unknown twist"],
    [2, ["scores", "--no-reset=true"], "unknown flag --no-reset=true"],
    [
      2,
      ["arena", "easy", "easy", "--rules", "battlesnake", "--growth", "2"],
      "take no twists or options",
    ],
    [2, ["arena", "easy", "easy", "--rules", "battlesnake", "--level", "box"], "only a size"],
    [2, ["arena", "easy", "easy", "--seats", "7"], "from 2 to 6"],
    [2, ["arena", "easy"], "at least two bots"],
    [2, ["arena", "easy", "http://example.com"], "Only loopback"],
    [2, ["arena", "easy", "http://127.0.0.1.example.com/"], "Only loopback"],
    [2, ["arena", "easy", "python3 'bot.py"], "quote that is not closed"],
    [2, ["arena", "--starter", "cobol"], "python, java, js"],
    [2, ["test", "--apples-at", "4;2"], 'as in "4,2 6,4"'],
    [2, ["test", "--apples-at", "0,0"], "no apple can be on 0,0"],
    [2, ["levels", "--check"], "name the files"],
    [2, ["levels", "--text"], "one level"],
    [1, ["arena", "easy", "easy", "--level", "1x1"], "no room for 2 snakes"],
    [1, ["test", "--json", "false"], "false: no such file or level"],
    [2, ["replay"], "name a replay file"],
    [2, ["solve"], "name a level"],
    [2, ["solve", "box", "--rules", "mine"], "classic, benchmark"],
    [2, ["solve", "box", "--games", "0"], "from 1"],
    [1, ["test", "--moves", "", ""], ": no such file or level"],
    [1, ["test", "gone.txt"], "gone.txt: no such file"],
    [1, ["test", "nowhere"], "no such file or level"],
    [1, ["test", "."], "a folder"],
    [1, ["test", "0x5"], "zero"],
    [1, ["test", "999999999x999999999"], "too large"],
    [1, ["play", "gone\x1b[2J.txt"], "gone␛[2J.txt"],
  ]
) {
  Deno.test(`snake ${JSON.stringify(args)} exits with ${code} and says why`, async () => {
    const result = await snake(args);
    assertEquals([result.code, result.out], [code, ""]);
    assertStringIncludes(result.err, words);
    assert(!/\n\s+at /.test(result.err));
  });
}

Deno.test(
  { name: "snake refuses an endless stream", ignore: Deno.build.os === "windows" },
  async () => {
    const path = join(tempDir(), "stream");
    await new Deno.Command("mkfifo", { args: [path] }).output();
    const writer = new Deno.Command("sh", { args: ["-c", 'yes > "$0"', path], stderr: "null" })
      .spawn();
    assertStringIncludes((await snake(["levels", path])).err, "The limit is 1 MB");
    await writer.status;
  },
);

Deno.test("snake levels lists levels, and checks every file that it is given", async () => {
  assertEquals(JSON.parse((await snake(["levels", "--json"])).out)[0], {
    name: "box",
    width: 20,
    height: 20,
  });
  const files = [tempFile("bad.txt", "5 5\n1 1 9"), tempFile("split.txt", "5 1\n1 0 1 0")];
  const { code, out, err } = await snake(["levels", ...files]);
  assertEquals(code, 1);
  assertStringIncludes(out, "split: 5x1, 1 wall\n.XS..");
  assertMatch(err, /bad\.txt, line 2.*1 free cell can't be reached/s);
});

Deno.test("snake replay prints the outcome, or the tester's state lines", async () => {
  const match = finishedMatch(0);
  const path = tempFile("game.json", formatReplay(match.replay()));
  assertMatch(
    (await snake(["replay", path])).out,
    /game over after 10 steps.*hit a wall.*X\.{9}S/s,
  );
  assertEquals(
    (await snake(["replay", path, "--json"])).out,
    (await snake(["test", "--moves", ".".repeat(20), "--json"])).out,
  );
  assertStringIncludes((await snake(["replay", tempFile("cut.json", "{")])).err, "not valid JSON");
});

Deno.test(
  { name: "dataDir is each system's own folder", ignore: Deno.build.os === "windows" },
  () => {
    const on = (os, variables) => dataDir((name) => variables[name], os);
    assertEquals(on("linux", { HOME: "/h" }), "/h/.local/share/snake");
    assertEquals(on("linux", { HOME: "/h", XDG_DATA_HOME: "/x" }), "/x/snake");
    assertEquals(on("darwin", { HOME: "/h" }), "/h/Library/Application Support/Snake");
    assertEquals(on("windows", { LOCALAPPDATA: "/l" }), "/l/Snake");
    assertEquals([on("linux", { HOME: "/h", SNAKE_DATA_DIR: "/d" }), on("linux", {})], [
      "/d",
      undefined,
    ]);
  },
);

Deno.test("GameManagerTester's claims hold at any growth and length, and through portals", async () => {
  const some = fc.integer({ min: 1, max: 8 });
  await forAll([fc.oneof(anyLevel, anyPortalLevel), some, some], (level, growth, startLength) => {
    const terminal = recorder();
    const rules = { ...CLASSIC_RULES, growth, startLength };
    assert(
      new GameManagerTester(new Narrator(terminal, false), 1, rules).run([level]),
      terminal.lines.filter((line) => line.includes("FAILED")).join("\n"),
    );
  });
  assertMatch(
    (await snake(["test", "shortcut", "--growth", "5", "--length", "1"])).out,
    /O portal.*length is 1.*from 1 to 6.*0 failed/s,
  );
});

Deno.test("snake solve and replay show twists: apples in foods, walls as X, and items apart", async () => {
  const path = join(tempDir(), "game.json");
  await snake([
    "solve",
    "12x12",
    "--twists",
    "walls,bonus",
    "--apples",
    "3",
    "--growth",
    "1",
    "--length",
    "2",
    "--record",
    path,
  ]);
  assertStringIncludes(
    (await snake(["replay", path])).out,
    "bonus, walls, 3 apples, growth 1, length 2",
  );
  const states = jsonLines((await snake(["replay", path, "--json"])).out);
  const { board, foods, items: [{ kind, at: [x, y] }] } = states.find(({ items, board }) =>
    items.length && String(board).includes("X")
  );
  assertEquals([foods.map(([x, y]) => board[y][x]), kind, board[y][x]], [
    ["f", "f", "f"],
    "gold",
    "g",
  ]);
  const [start] = jsonLines(
    (await snake(["test", "--twists", "warp", "--length", "5", "--moves", ".", "--json"])).out,
  );
  assertEquals([start.foods.length, start.snakes[0].body.length], [2, 5]);
});

Deno.test("snake replay gives a match's winner and standings, and a run's level and lives", async () => {
  const match = matchOf({ mode: "versus", seats: 2, rulesVersion: 2, names: ["Ann\x1b", "Bo"] });
  for (; match.status === "playing"; match.nextRound()) {
    match.step([match.game.snakes[0].heading === "N" ? "W" : "E"]);
  }
  const told = async (one) =>
    (await snake(["replay", tempFile("game.json", formatReplay(one.replay()))])).out;
  assertMatch(await told(match), /Outcome: Bo won after 3 rounds.*\nRounds won: Bo 3, Ann␛ 0\./);
  assertStringIncludes(await told(campaignRun(2)), "On level 3, with 0 lives left.");
});
