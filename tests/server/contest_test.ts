import {
  assert,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertStringIncludes,
} from "@std/assert";
import { join } from "@std/path";
import { NoteTaker } from "../../model/matches/notes.ts";
import { botThat } from "../support/bots.ts";
import { onPath, testWith } from "../support/browser.ts";
import { eventually, folderOf, snake, spawn, tempDir, tempFile } from "../support/processes.ts";

const env = { PATH: Deno.env.get("PATH") };
const posix = { ignore: Deno.build.os === "windows" };
const json = async (args, options?) =>
  JSON.parse((await snake(["arena", ...args, "--json"], options)).out);

testWith(
  onPath(["python3"]) && onPath(["node"]) && onPath(["javac"]),
  "needs Python, Node and Java.",
  "--check gives each hand-in a line, from a pattern that no shell has expanded",
  async () => {
    const starter = async (language) => (await snake(["arena", "--starter", language])).out;
    const cwd = folderOf({
      "in/a/main.py": `import helper\nopen("data.txt")\n${await starter("python")}`,
      "in/a/helper.py": "",
      "in/a/data.txt": "",
      "in/b.js": await starter("js"),
      "in/c/src/Bot.java": `package school.snake;\n${await starter("java")}`,
      "in/d/one.py": await starter("python"),
      "in/d/two.py": "import sys\nfor _ in sys.stdin: print('N')",
      "in/e.py": "import sys\nfor line in sys.stdin: print('hello', flush=True)",
      "in/f.py": "import sys\nfor line in sys.stdin: print('Up', flush=True)",
      "in/json.py": await starter("python"),
      "in/random.py": `import json, random\nrandom.choice([1])\n${await starter("python")}`,
      "in/g.java": "class g { public static void main(String[] a) { oops } }",
    });
    const { code, out } = await snake(["arena", "in/*", "--check", "--timeout", "5000"], {
      cwd,
      env,
    });
    const expected = [
      /^ok +a /,
      /^ok +b /,
      /^ok +c /,
      /^FAULT +d .*one\.py, two\.py/,
      /^FAULT +e .*stderr/,
      /^ok +f /,
      /^FAULT +g .*compile: g\.java:1/,
      /^ok +json /,
      /^ok +random /,
    ];
    const lines = out.trimEnd().split("\n");
    assertEquals([code, lines.length], [1, expected.length]);
    lines.forEach((line, at) => assertMatch(line, expected[at]));
  },
);

Deno.test("--starter writes a file, and never over one", async () => {
  const path = join(tempDir(), "bot.py");
  await snake(["arena", "--starter", "python", path]);
  Deno.writeTextFileSync(path, "# mine", { append: true });
  const { code, err } = await snake(["arena", "--starter", "python", path]);
  assertEquals([code, Deno.readTextFileSync(path)], [
    1,
    `${(await snake(["arena", "--starter", "python"])).out}# mine`,
  ]);
  assertStringIncludes(err, "exists already");
});

Deno.test("--against gives everyone the same games, and the sheet keeps names as text", async () => {
  const cwd = folderOf({ "=1+1.txt": "" });
  const { standings, games } = await json(
    [
      "Zoë, B=medium",
      "@home=medium",
      "=1+1.txt",
      "--against",
      "easy,hard",
      "--games",
      "3",
      "--level",
      "9x9",
      "--csv",
      "m.csv",
    ],
    { cwd },
  );
  const of = (name) =>
    games.filter(({ snakes }) => snakes.some((one) => one.name === name)).map((
      { seed, steps },
    ) => [seed, steps]);
  assertEquals([games.length, of("@home"), standings.map(({ rank }) => rank)], [18, of("Zoë, B"), [
    1,
    1,
    3,
  ]]);
  const bytes = Deno.readFileSync(join(cwd, "m.csv"));
  const [head, ...rows] = new TextDecoder().decode(bytes).trimEnd().split("\r\n");
  assertEquals([...bytes.subarray(0, 3)], [0xef, 0xbb, 0xbf]);
  assertMatch(head, /"Faults","Against easy: won".*"Against hard: lost","Lost: hit the edge"/);
  assertEquals(rows.map((row) => /".*?"/.exec(row)[0]), ['"Zoë, B"', `"'@home"`, `"'=1+1.txt"`]);
  assertEquals(
    rows[2],
    `3,"'=1+1.txt",0,1.5,6,0,0,6,6,0,0,3,0,0,3,0,0,0,0,0,0,6,0,1,"complete",,"It has no Python, JavaScript or Java source.",,,`,
  );
});

Deno.test("copies of one bot tie with an odd number of games", async () => {
  for (const seed of ["1", "2", "3"]) {
    const { standings } = await json([
      "a=hard",
      "b=hard",
      "c=hard",
      "--games",
      "1",
      "--level",
      "9x9",
      "--seed",
      seed,
    ]);
    assertEquals(standings.map(({ points, rank }) => [points, rank]), [[1, 1], [1, 1], [1, 1]]);
  }
});

Deno.test("--seed random says its seed, which repeats the run", async () => {
  const args = ["easy", "medium", "--games", "2", "--level", "9x9", "--seed"];
  const { out, err } = await snake(["arena", ...args, "random", "--json"]);
  const [seed] = /\d+/.exec(err);
  assertEquals(await json([...args, seed]), JSON.parse(out));
  assertNotEquals((await json([...args, "random"])).seed, Number(seed));
});

Deno.test(
  "a stopped contest is partial, and carries on to the same end unless a bot has changed",
  posix,
  async () => {
    const gate = join(tempDir(), "gate");
    const bot = botThat(
      `if (state.tick === 0 && ++games === 3) await Deno.stat(${
        JSON.stringify(gate)
      }).catch(() => sleep(60_000)); say(safe);`,
      "let games = 0;",
    );
    const args = [
      `b=${bot}`,
      "easy",
      "--games",
      "5",
      "--level",
      "8x8",
      "--jobs",
      "1",
      "--timeout",
      "60000",
    ];
    const stopped = async () => {
      const dir = tempDir();
      const child = spawn(["arena", ...args, "--seed", "random", "--replays", dir]);
      await eventually(() =>
        Deno.readTextFile(join(dir, "contest.jsonl")).then(
          (text) => text.split("\n").length === 4,
          () => false,
        )
      );
      child.kill("SIGINT");
      const { code, stdout } = await child.output();
      assertEquals(code, 130);
      assertMatch(new TextDecoder().decode(stdout), /^PARTIAL: stopped after 2 of 5 games/);
      Deno.writeTextFileSync(join(dir, "contest.jsonl"), '{"index":2,"se', { append: true });
      return () => snake(["arena", ...args, "--seed", "random", "--replays", dir, "--json"]);
    };
    const [same, changed] = await Promise.all([stopped(), stopped()]);
    Deno.writeTextFileSync(gate, "");
    const { out, err } = await same();
    const { standings, seed } = JSON.parse(out);
    assertStringIncludes(err, "carrying on after 2 of 5");
    assertEquals(standings, (await json([...args, "--seed", `${seed}`])).standings);
    Deno.utimeSync(/"([^"]*bot\.js)"/.exec(bot)[1], 1, 1);
    const afresh = await changed();
    const [, aside] = /starts afresh.* now in (.*)\./.exec(afresh.err);
    const [head, ...kept] = Deno.readTextFileSync(join(aside, "contest.jsonl")).split("\n");
    assertEquals([kept.length, [...Deno.readDirSync(aside)].length], [3, 5]);
    assertNotEquals(JSON.parse(head).seed, JSON.parse(afresh.out).seed);
  },
);

Deno.test("a loss leads to its step, its stderr, the very line that was sent, and a second answer", async () => {
  const dir = tempDir();
  const log = tempFile("lines", "");
  const bot = botThat(
    `Deno.writeTextFileSync(${JSON.stringify(log)}, line + "\\n", { append: true });
    console.error("at"); console.error(state.tick); say(state.tick === 2 ? "what" : "up");`,
  );
  const { out } = await snake([
    "arena",
    `Ann=${bot}`,
    "easy",
    "--games",
    "1",
    "--replays",
    dir,
    "--timeout",
    "5000",
  ]);
  const [, file, step] = /^Ann +1 +hit the edge +(\S+) +(\d+)$/m.exec(out);
  const sent = Deno.readTextFileSync(log);
  assertEquals((await snake(["replay", file, "--as", "Ann"])).out, sent);
  const last = sent.trimEnd().split("\n").at(-1);
  const again = await snake(["replay", file, "--step", step, "--as", "Ann", "--bot", `Ann=${bot}`]);
  assertEquals([again.out, again.err], [
    `${last}\nAnn answers N.\n`,
    `snake: [Ann] at\nsnake: [Ann] ${step}\n`,
  ]);
  const { notes } = JSON.parse(Deno.readTextFileSync(file));
  assertEquals(
    notes.filter(({ kind }) => kind === "stderr").map(({ step, text }) => [step, text]),
    Array.from({ length: Number(step) + 1 }, (_, at) => [at, `at\n${at}\n`]),
  );
  assertMatch(
    (await snake(["replay", file, "--step", "2"])).out,
    /^Step 2\..*\[Ann\] 2\nAnn answered "what"/s,
  );
  assertStringIncludes((await snake(["replay", file, "--as", "Bo"])).err, "1 is Ann, 2 is easy");
  assertStringIncludes(
    (await snake(["replay", file, "--as", "1", "--step", `${Number(step) + 1}`])).err,
    "sent nothing",
  );
  assertStringIncludes(Deno.readTextFileSync(join(dir, "index.csv")), '1,"1-Ann-vs-easy.json",1,');
  assertEquals(Deno.readTextFileSync(join(dir, "standings.txt")), out);
});

Deno.test("a flood of stderr is cut, and leaves room for faults and other seats", () => {
  const taker = new NoteTaker();
  for (let step = 0; step < 1000; step++) {
    taker.take({ step, seat: 0, kind: "stderr", text: "x".repeat(5000) });
  }
  assert(JSON.stringify(taker.notes).length < 33_000);
  assertStringIncludes(taker.notes.at(-1).text, "no more is kept");
  const others = [{ step: 1000, seat: 0, kind: "fault", text: "hung" }, {
    step: 1000,
    seat: 1,
    kind: "stderr",
    text: "hi",
  }];
  others.forEach((note) => taker.take(note));
  assertEquals(taker.notes.slice(-2), others);
});

Deno.test("test --compare names the first step and cell that differ, however the file was saved", async () => {
  const args = ["test", "4x2", "--start", "2, 0, e", "--apples-at", "0,1", "--moves", "E S"];
  const { out } = await snake([...args, "--boards"]);
  assertEquals(out, "ssS.\nf...\n\n.ssS\nf...\n\n..ss\nf..S\n");
  for (
    const [text, code, said] of [
      [`\ufeff${out.replaceAll("\n\n", "\n").replaceAll("\n", " \r\n")}`, 0, "The same: 3 boards."],
      [out.replace("f..S", "f.S."), 1, 'Step 2, cell 2,1: expected ".", but line 8 has "S".'],
      [out.replace(".ssS", ".ssS."), 1, 'Step 1, cell 4,0: expected nothing, but line 4 has ".".'],
      [out.slice(0, 10), 1, "Step 1: the file ends before this board."],
      [`${out}Game over`, 1, "The game ends at step 2, but the file goes on at line 9."],
    ]
  ) {
    const compared = await snake([...args, "--compare", tempFile("theirs.txt", text)]);
    assertEquals([compared.code, compared.out.split("\n")[0]], [code, said]);
  }
});

Deno.test("a slip of the hand is refused before any game, and costs no hand-in", async () => {
  const cwd = folderOf({ "ann.py": "mine" });
  for (
    const [args, said] of [
      [["--csv", "ann.py", "easy", "hard"], "not a sheet of marks"],
      [["--csv", "no/marks.csv", "easy", "hard"], "no such file or folder"],
      [["easy", "--against", "easy,hrad"], 'built-in player "hrad"'],
      [["--starter", "python", "bot.js"], "must end in .py"],
      [["easy", "--check", "--csv", "marks.csv"], "takes no --csv"],
    ]
  ) {
    const { out, err } = await snake(["arena", ...args], { cwd });
    assertEquals(out, "");
    assertStringIncludes(err, said);
  }
  assertEquals(Deno.readTextFileSync(join(cwd, "ann.py")), "mine");
});

Deno.test("a lone bot's forfeit is in its replay, under any rules", async () => {
  const file = join(tempDir(), "solo.json");
  const bot = botThat("if (state.tick === 2) Deno.exit(3); say(safe);");
  for (const rules of ["battlesnake", "classic"]) {
    const { out } = await snake([
      "solve",
      "7x7",
      "--rules",
      rules,
      "--bot",
      bot,
      "--record",
      file,
      "--json",
    ]);
    assertEquals(JSON.parse(out).results[0].ending, "failed");
    assertMatch((await snake(["replay", file])).out, /step 2.* exited with code 3/);
  }
});

Deno.test("a slow start names the flag that allows it, and a name may have spaces", async () => {
  const bot = `Team One=${botThat("say(safe);", "await sleep(3000);")}`;
  const check = async (ms) => (await snake(["arena", bot, "--check", "--start-timeout", ms])).out;
  assertMatch(
    await check("100"),
    /^FAULT +Team One .*600 ms after it was started\. --start-timeout/,
  );
  assertMatch(await check("60000"), /^ok +Team One /);
});

Deno.test("play refuses a mistyped program at launch", async () => {
  const { code, out, err } = await snake(["play", "--no-open", "--bot", "pyhton3 bot.py"]);
  assertEquals([code, out], [1, ""]);
  assertStringIncludes(err, '"pyhton3"');
});

Deno.test("a folder that is used again keeps another contest's games apart from its own", async () => {
  const dir = tempDir();
  const count = (path) =>
    [...Deno.readDirSync(path)].filter(({ name }) => name.includes("-vs-")).length;
  const run = (...args) => snake(["arena", ...args, "--level", "9x9", "--replays", dir]);
  await run("easy", "medium", "--games", "4");
  assertEquals((await run("easy", "medium", "--games", "4")).err, "");
  const [, aside] = /now in (.*)\./.exec((await run("easy", "hard", "--games", "2")).err);
  assertEquals([count(dir), count(aside)], [2, 4]);
});

Deno.test("Ctrl+C while hand-ins are compiled stops a watched contest", posix, async () => {
  const cwd = folderOf({
    "a.java": "class a { void main() {} }",
    "bin/javac": "#!/bin/sh\n: > started\n/bin/sleep 2",
  });
  Deno.chmodSync(join(cwd, "bin/javac"), 0o755);
  const child = spawn(["arena", "a.java", "easy", "--watch", "--no-open"], {
    cwd,
    env: { PATH: join(cwd, "bin") },
  });
  await eventually(() => Deno.stat(join(cwd, "started")).catch(() => {}));
  child.kill("SIGINT");
  const { code, stdout } = await child.output();
  assertEquals(code, 130);
  assertStringIncludes(new TextDecoder().decode(stdout), "stopped after 0 of 10");
});

Deno.test("a contest is played with the twists as they are now", async () => {
  const dir = tempDir();
  await snake(["arena", "easy", "medium", "--games", "1", "--twists", "poison", "--replays", dir]);
  const { rules } = JSON.parse(Deno.readTextFileSync(join(dir, "1-easy-vs-medium.json")));
  assertEquals(rules, 5);
});
