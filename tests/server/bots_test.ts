import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { drawBoard } from "../../model/game/board_text.ts";
import { openLevel } from "../../model/levels/level.ts";
import { Rival } from "../../model/players/pilots/rival.ts";
import { openBot } from "../../server/bots/open_bot.ts";
import { referee } from "../../server/bots/referee.ts";
import { stateLine } from "../../server/bots/state_line.ts";
import { botsIn } from "../../server/cli/common/bot_flags.ts";
import { battlesnakeProcess, botThat, isRunning, mockBattlesnake } from "../support/bots.ts";
import { onPath, testWith } from "../support/browser.ts";
import { anyPortalLevel, forAll, matchOf, submission } from "../support/games.ts";
import {
  eventually,
  serve,
  sleep,
  snake,
  spawn,
  tempDir,
  tempFile,
  unconfined,
} from "../support/processes.ts";

const posix = { ignore: Deno.build.os === "windows" };

async function arena(args, options?) {
  const { code, out, err } = await snake(["arena", ...args, "--json"], options);
  assertEquals(code, 0, err);
  const { standings } = JSON.parse(out);
  return { standings, err, of: (name) => standings.find((one) => one.name === name) };
}

Deno.test("arena plays every pair from both seats, the same on every run, and saves each duel", async () => {
  const dir = join(tempDir(), "duels");
  const args = ["easy", "Best=hard", "medium", "--games", "4", "--level", "10x9"];
  const { standings } = await arena([...args, "--replays", dir]);
  assertEquals((await arena(args)).standings, standings);
  assertEquals(Object.keys(standings[0]), [
    "name",
    "played",
    "won",
    "drawn",
    "lost",
    "faults",
    "points",
    "margin",
    "rank",
  ]);
  assertEquals(standings.map(({ played, won, drawn, lost }) => [played, won + drawn + lost]), [
    [8, 8],
    [8, 8],
    [8, 8],
  ]);
  const files = [...Deno.readDirSync(dir)].map(({ name }) => name).filter((name) =>
    name.endsWith(".json")
  ).sort();
  assertEquals([files.length, ...files.slice(0, 2)], [
    12,
    "01-Best-vs-medium.json",
    "02-medium-vs-Best.json",
  ]);
  const told = await Promise.all(
    files.map(async (name) => (await snake(["replay", join(dir, name)])).out),
  );
  for (const { name, won } of standings) {
    assertEquals(told.filter((text) => text.includes(`Outcome: ${name} won`)).length, won);
  }
  assertMatch(
    (await snake(["arena", ...args])).out,
    /^# +Bot +Points.*\n3 +easy.*\n\n# +Won-lost against +1 +2 +3\n1 +\w+ +\. +\d-\d/s,
  );
});

for (
  const [language, file, program] of [["python", "bot.py", "python3"], ["js", "bot.js", "node"], [
    "java",
    "Bot.java",
    "java",
  ]]
) {
  testWith(
    onPath([program]),
    `needs ${program}.`,
    `the ${language} starter beats easy`,
    async () => {
      const { out } = await snake(["arena", "--starter", language]);
      const bot = `${program} "${tempFile(file, out)}"`;
      const { of, err } = await arena([bot, "easy", "--games", "20", "--timeout", "5000"], {
        env: { PATH: Deno.env.get("PATH") },
      });
      assertEquals([err, of(bot).faults], ["", 0]);
      assert(of(bot).won >= 14, `it won ${of(bot).won}`);
    },
  );
}

Deno.test("a bot gets the tester's line and all else that a player sees, in one process", async () => {
  const bot = botThat(
    "if (state.tick === 0) console.error(Deno.pid, line); say(state.tick < 50 ? safe : 'N');",
  );
  const { out, err } = await snake([
    "solve",
    "shortcut",
    "--bot",
    bot,
    "--games",
    "4",
    "--json",
  ]);
  const starts = [...err.matchAll(/\] (\d+) (\{.*)/g)];
  const { results, autopilot, faults } = JSON.parse(out);
  assertEquals([starts.length, new Set(starts.map(([, pid]) => pid)).size, faults], [4, 1, 0]);
  assertEquals(results.map(({ seed }) => seed), autopilot.results.map(({ seed }) => seed));
  const plain = JSON.parse((await snake(["test", "shortcut", "--moves", "", "--json"])).out);
  const line = starts.map(([, , line]) => JSON.parse(line)).find(({ foods }) =>
    `${foods}` === `${plain.foods}`
  );
  assert(line.foodTimeLeft[0] > 20);
  assertEquals(line, {
    ...plain,
    snakes: [{ ...plain.snakes[0], owed: 0, hunger: null }],
    you: 0,
    wrap: false,
    portals: [[[5, 4], [19, 12]]],
    growth: 3,
    foodTimeLeft: line.foodTimeLeft,
    twists: [],
  });
});

Deno.test("a state line is JSON, and its board is the one that is drawn", async () => {
  await forAll([anyPortalLevel], (level) => {
    const match = matchOf({ levels: [level], variant: { twists: ["bonus", "walls", "warp"] } });
    const pilot = new Rival(match.game, 0, "easy");
    while (!match.roundOver && match.steps < 40) {
      match.step([pilot.next()]);
      assertEquals(JSON.parse(stateLine(match.game, 0)).board, drawBoard(match.game));
    }
  }, 60);
});

for (
  const [failing, bot, words] of [
    [
      "won't start",
      tempFile("bot.txt", ""),
      /step 0 it has no Python, JavaScript or Java source/,
    ],
    [
      "crashes",
      botThat('if (state.tick === 2) throw new Error("oops"); say(safe);'),
      /step 2 it exited with code 1 in bot.js at line 9, saying ".*Error: oops"/,
    ],
    ["hangs", botThat("while (state.tick === 2); say(safe);"), /step 2 it hung/],
    ["never flushes", botThat(""), /step 0 it never answered. It should flush/],
    ["floods", botThat('for (;;) say("N".repeat(999));'), /step \d it flooded its output/],
    [
      "prints no line end",
      botThat("for (;;) Deno.stdout.writeSync(new Uint8Array(999).fill(65));"),
      /step 0 it flooded/,
    ],
  ]
) {
  Deno.test(`a bot that ${failing} loses each game, and the contest goes on`, async () => {
    const { of, err } = await arena([
      `bad=${bot}`,
      "easy",
      "--games",
      failing === "never flushes" ? "1" : "3",
    ]);
    const { played, lost, faults } = of("bad");
    assertEquals([lost, faults >= played, of("easy").won, of("easy").faults], [
      played,
      true,
      played,
      0,
    ]);
    assertMatch(err, words);
  });
}

for (
  const [failing, code, words] of [
    ["late", 'await sleep(900); say("W");', "answered too late"],
    ["rubbish", 'say("\\x1b[2Jhello");', 'answered "␛[2Jhello"'],
    ["doubled", 'say("thinking\\nW");', 'answered "thinking"'],
    ["repeated", 'say("W\\nW");', "printed more than one line"],
  ]
) {
  Deno.test(`a ${failing} answer means straight on, and is not taken for the next`, async () => {
    const bot = botThat(`if (state.tick === 1) { ${code} } else say(state.tick < 3 ? "N" : "E");`);
    const { out, err } = await snake(["solve", "9x9", "--bot", bot, "--record", "-"], {
      program: unconfined(),
    });
    assertEquals(JSON.parse(out).turns, ["3E"]);
    assertStringIncludes(err, `made 1 fault.\n  In game 1 (seed 1), at step 1 it ${words}`);
    assertMatch(err, /The autopilot\n1 game +0 won/);
  });
}

Deno.test("a slow start is no fault, and a bot's stderr is kept beside the replays", async () => {
  const dir = tempDir();
  const bot = botThat("say(safe);", 'console.error("warming up"); await sleep(1500);');
  const { of, err } = await arena([`slow=${bot}`, "easy", "--games", "1", "--replays", dir]);
  assertEquals([of("slow").faults, err, Deno.readTextFileSync(join(dir, "stderr-1-slow.txt"))], [
    0,
    "",
    "=== Game 1: 1-slow-vs-easy.json ===\nwarming up\n",
  ]);
});

for (const ending of ["its end", "SIGINT", "SIGTERM"]) {
  Deno.test(
    `no bot, nor anything that it started, outlives a contest at ${ending}`,
    posix,
    async () => {
      const pids = tempFile("pids", "");
      const listed = () => Deno.readTextFileSync(pids).split(/\s+/).filter(Boolean);
      const bot = botThat(
        ending === "its end" ? "say(safe);" : "for (;;);",
        `
      const child = new Deno.Command("/bin/sh", { args: ["-c", "/bin/sleep 60 >/dev/null 2>&1 & echo $!"] }).outputSync();
      Deno.writeTextFileSync(${
          JSON.stringify(pids)
        }, Deno.pid + " " + new TextDecoder().decode(child.stdout), { append: true });
      setInterval(() => {}, 1000);`,
      );
      const contest = spawn(["arena", bot, "easy", "--games", "1"]);
      await eventually(() => listed().length === 2);
      if (ending !== "its end") contest.kill(ending);
      assertEquals((await contest.output()).code, ending === "its end" ? 0 : 130);
      await sleep(200);
      assertEquals(listed().filter(isRunning), []);
    },
  );
}

Deno.test("a Battlesnake server plays unchanged, with y upwards and walls as hazards, past any proxy", async () => {
  await using bot = mockBattlesnake();
  await using proxy = mockBattlesnake();
  const level = tempFile("level.txt", "9 7 start=1,1,E start=7,5,W\n4 0 4 0");
  const { of } = await arena([bot.url, "easy", "--level", level, "--games", "1", "--seed", "0"], {
    env: { HTTP_PROXY: proxy.url },
  });
  assertEquals([of(bot.url).faults, proxy.calls], [0, []]);
  assertMatch(bot.calls.map(({ path }) => path).join(" "), /^\/ \/start( \/move){5,} \/end$/);
  const { game, turn, board, you } = bot.calls[2].body;
  assertEquals([game.ruleset.name, game.timeout, turn, board.hazards, board.snakes.length], [
    "standard",
    500,
    0,
    [{ x: 4, y: 6 }],
    2,
  ]);
  assertEquals([you.body, you.length, you.health], [
    [{ x: 1, y: 5 }, { x: 0, y: 5 }, { x: 0, y: 5 }],
    2,
    40,
  ]);
  assert(bot.calls.at(-1).body.you.length > 3, "it found the apples");
});

Deno.test("a Battlesnake server's redirect is not followed, and its other faults are named", async () => {
  await using elsewhere = mockBattlesnake();
  await using bot = await battlesnakeProcess(`(path, body) => path === "/move" ? [
    () => Response.redirect("${elsewhere.url}/move", 307),
    () => new Response("<html>"),
    () => sleep(900),
  ][body.turn]?.() : undefined`);
  const gone = mockBattlesnake();
  await gone[Symbol.asyncDispose]();
  const { of, err } = await arena([bot.url, gone.url, "easy", "--games", "1"], {
    program: unconfined(),
  });
  assertEquals([elsewhere.calls, of(bot.url).faults, of(gone.url).lost], [[], 4, 2]);
  assertMatch(err, /status 307, a redirect, which is not followed.*could not be reached/s);
});

Deno.test(
  "only the command line gives the server a bot, and it ends with the server",
  posix,
  async () => {
    const move = (server) =>
      new Promise((resolve) => {
        const socket = new WebSocket(`ws://127.0.0.1:${server.port}/api/tabs/a`);
        socket.onopen = () =>
          socket.send(
            JSON.stringify({ ...submission(matchOf()), ask: 1, bot: 0, game: "b", seat: 0 }),
          );
        socket.onmessage = ({ data }) =>
          JSON.parse(data).answer && resolve(JSON.parse(data).answer);
      });
    await using plain = await serve();
    await plain.call("POST", "/api/launches", { bots: ["easy"], bot: "easy" });
    assertEquals((await move(plain)).isDead, true);
    await using server = await serve([
      "--bot",
      botThat("console.error(Deno.pid); say(safe);", "setInterval(() => {}, 1000);"),
    ], { dir: plain.dir, port: null });
    assertEquals(await move(server), { move: "E" });
    await sleep(200);
    const [, pid] = /\] (\d+)/.exec((await server.stop()).err);
    await eventually(() => !isRunning(pid));
  },
);

Deno.test("a line that a bot prints after every move is a fault each time, and never a move", async () => {
  const [spec] = botsIn([botThat('say("E"); await sleep(2); say("W");')]);
  const ignore = () => {};
  const options = {
    timeout: 20_000,
    settle: 600,
    tag: "test",
    onStderr: ignore,
    onProcess: ignore,
  };
  const bot = openBot(spec, options);
  const match = matchOf({ levels: [openLevel(9, 9)] });
  const [{ faults }] = await referee(match, [bot]).finally(() => bot.close());
  assertEquals([match.steps, faults], [5, 5]);
});

Deno.test("a bot that crashes in two ways has both explained", async () => {
  const bot = botThat("console.error(`Oops at ${state.foods}`); Deno.exit(1);");
  const { err } = await snake(["solve", "9x9", "--bot", bot, "--games", "2"]);
  assertEquals(new Set(err.match(/(?<=In game .*)Oops at \S+/g)).size, 2, err);
});

Deno.test("a late move after a stray line is not taken for the next step's", async () => {
  const code =
    'if (state.tick === 1) { say("hm"); await sleep(1500); } say("NNWSS"[state.tick] ?? "S");';
  const [spec] = botsIn([botThat(code)]);
  const ignore = () => {};
  const bot = openBot(spec, { timeout: 1000, tag: "test", onStderr: ignore, onProcess: ignore });
  const match = matchOf({ levels: [openLevel(9, 9)] });
  await referee(match, [bot]).finally(() => bot.close());
  assertEquals(match.replay().turns[0].slice(-2), [{ step: 2, direction: "W" }, {
    step: 3,
    direction: "S",
  }]);
});
