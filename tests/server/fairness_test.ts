import { assert, assertEquals, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { BotClock } from "../../server/bots/bot_clock.ts";
import { awakeAmong } from "../../server/bots/end_processes.ts";
import { pairsInRounds } from "../../server/contest/fixtures.ts";
import { awakeInListing } from "../../server/system/windows_processes.ts";
import { botThat, isRunning } from "../support/bots.ts";
import {
  eventually,
  folderOf,
  sleep,
  snake,
  spawn,
  tempDir,
  unconfined,
} from "../support/processes.ts";

const posix = { ignore: Deno.build.os === "windows" };
const exists = (path) => Deno.stat(path).then(() => true, () => false);

async function arena(...args) {
  const { code, out, err } = await snake(["arena", ...args, "--level", "9x9", "--json"]);
  assertEquals(code, 0, err);
  return { ...JSON.parse(out), err };
}

/** A bot whose moves depend on how many it has made in all its games. */
const counter = (code = "") =>
  `c=${botThat(`${code}; say(++moves % 7 ? safe : "S");`, "let moves = 0;")}`;

/** Code that runs only the first time that any process reaches it. */
const once = (mark, code) =>
  `if (await Deno.writeTextFile(${
    JSON.stringify(mark)
  }, "", { createNew: true }).then(() => true, () => false)) { ${code} }`;

Deno.test("a bot that remembers gets the same games whatever the jobs, its classmates, or one late answer", async () => {
  const flags = ["--against", "easy,medium", "--games", "6"];
  const gamesOf = ({ games }) =>
    games.filter(({ snakes }) => snakes.some(({ name }) => name === "c")).map((
      { seed, steps, snakes },
    ) => ({ seed, steps, snakes }));
  const plain = gamesOf(await arena(counter(), ...flags, "--jobs", "1"));
  assertEquals(gamesOf(await arena("hard", counter(), ...flags, "--jobs", "4")), plain);
  const late = await arena(
    counter(`if (moves === 15) ${once(join(tempDir(), "late"), "await sleep(900);")}`),
    ...flags,
  );
  assertEquals(gamesOf(late), plain);
  assertMatch(late.err, /played again/);
});

Deno.test("a suspended contest faults nobody", posix, async () => {
  const mark = join(tempDir(), "thinking");
  const bot = counter(`if (moves === 3) ${once(mark, "await sleep(300);")}`);
  const child = spawn(["arena", bot, "easy", "--games", "2", "--json"]);
  await eventually(() => exists(mark));
  child.kill("SIGSTOP");
  await sleep(3000);
  child.kill("SIGCONT");
  const { standings } = JSON.parse(new TextDecoder().decode((await child.output()).stdout));
  assertEquals(standings.map(({ faults }) => faults), [0, 0]);
});

Deno.test(
  "a bot that exits while its child lives has crashed, and the child is ended",
  posix,
  async () => {
    const bot = botThat(
      "if (state.tick === 2) Deno.exit(3); say(safe);",
      'console.error("child " + new Deno.Command("/bin/sleep", { args: ["60"] }).spawn().pid);',
    );
    const { err } = await arena(`b=${bot}`, "easy", "--games", "1");
    assertMatch(err, /step 2 it exited with code 3/);
    assert(!err.includes("played again"));
    assert(!isRunning(/child (\d+)/.exec(err)[1]));
  },
);

Deno.test("a round robin is played in rounds, each with every bot at most once", () => {
  for (let bots = 2; bots < 12; bots++) {
    const pairs = pairsInRounds(bots);
    const size = Math.floor(bots / 2);
    assertEquals(new Set(pairs.map(String)).size, bots * (bots - 1) / 2);
    for (let at = 0; at < pairs.length; at += size) {
      assertEquals(new Set(pairs.slice(at, at + size).flat()).size, 2 * size);
    }
  }
});

Deno.test("a contest on a puzzle is refused", async () => {
  const level = join(folderOf({ "p.txt": "S..f.E\n......\n" }), "p.txt");
  assertMatch((await snake(["arena", "easy", "hard", "--level", level])).err, /puzzle/);
});

Deno.test("Ctrl+C after the last game still writes the marks", posix, async () => {
  const dir = tempDir();
  const child = spawn([
    "arena",
    "easy",
    "medium",
    "--games",
    "6",
    "--replays",
    dir,
    "--sheet",
    join(dir, "m.xlsx"),
  ]);
  await eventually(() => exists(join(dir, "6-medium-vs-easy.json")));
  const pressing = setInterval(
    () => Promise.resolve().then(() => child.kill("SIGINT")).catch(() => {}),
    5,
  );
  await child.output().finally(() => clearInterval(pressing));
  assert(await exists(join(dir, "m.xlsx")));
});

Deno.test(
  "where only the load is known, it excuses work for the answer, and neither sleep nor work that goes on",
  posix,
  async () => {
    const load = 16;
    const isLate = async (script, goesOn = false) => {
      await using child = new Deno.Command("/bin/sh", { args: ["-c", script] }).spawn();
      const clock = new BotClock({
        pids: [],
        whileStill: () => load,
        awakePids: () => awakeAmong([child.pid]),
      });
      const answer = () => sleep(1200).then(() => (goesOn || child.kill(), "N"));
      const { took } = await clock.time(answer, 600, 3000);
      return took > 600;
    };
    const spin = "while :; do :; done";
    assertEquals(
      [await isLate(spin), await isLate(spin, true), await isLate("exec /bin/sleep 9")],
      [false, true, true],
    );
  },
);

Deno.test("in Windows' list of processes, a bot is awake if it or a descendant has a thread that can run", () => {
  const [READY, RUNNING, WAITING] = [1, 2, 5];
  const processes = [
    [0, 0, [RUNNING]],
    [14, 12, [WAITING, READY]],
    [10, 4, [WAITING]],
    [12, 10, [WAITING]],
    [20, 4, [WAITING, WAITING]],
    [30, 4, [RUNNING]],
  ];
  const listing = new DataView(new ArrayBuffer(processes.length * 0x200));
  for (const [index, [pid, parent, states]] of processes.entries()) {
    const put = (place, value) => listing.setUint32(index * 0x200 + place, value, true);
    put(0, index < processes.length - 1 ? 0x200 : 0);
    put(0x04, states.length);
    put(0x50, pid);
    put(0x58, parent);
    states.forEach((state, thread) => put(0x144 + thread * 0x50, state));
  }
  assertEquals(
    [10, 20, 30, 40].map((pid) => awakeInListing(listing, [pid])),
    [[14], [], [30], undefined],
  );
});

Deno.test("no two bots of a contest have one name", async () => {
  const { games } = await arena(
    "easy",
    "easy",
    "easy (2)=hard",
    "--against",
    "easy",
    "--games",
    "1",
  );
  const names = new Set(games.flatMap(({ snakes }) => snakes.map(({ name }) => name)));
  assertEquals(names, new Set(["easy", "easy (2)", "easy (3)", "easy (4)"]));
});

Deno.test("a damaged replay does not cost a contest that is carried on its report", async () => {
  const dir = tempDir();
  const args = ["easy", "hard", "--games", "3", "--replays", dir, "--feedback", dir];
  const { standings } = await arena(...args);
  const record = join(dir, "contest.jsonl");
  Deno.writeTextFileSync(record, Deno.readTextFileSync(record).replace(/.*\n$/, ""));
  for (const { name } of Deno.readDirSync(dir)) {
    if (name.endsWith(".json")) Deno.truncateSync(join(dir, name), 60);
  }
  const again = await arena(...args);
  assertMatch(again.err, /carrying on/);
  assertEquals(again.standings, standings);
});

Deno.test("a sleeping bot is late, however long its busy children wait for a core", {
  ignore: Deno.build.os !== "linux",
}, async () => {
  const spin = () => new Deno.Command("/bin/sh", { args: ["-c", "while :; do :; done"] }).spawn();
  await using _load = spin();
  await using _more = spin();
  const bot = botThat(
    'if (state.tick === 1) await sleep(900); say("N");',
    `for (const _ of "ab") (${spin})();`,
  );
  const args = ["arena", `b=${bot}`, "easy", "--games", "1", "--level", "9x9", "--json"];
  const { standings } = JSON.parse((await snake(args, { program: unconfined() })).out);
  assertEquals(standings.find(({ name }) => name === "b").faults, 1);
});

Deno.test("a stray line costs the same step, however soon it comes after a move or before one", async () => {
  const gamesOf = async (code) => {
    const bot = botThat(`const isStray = state.tick % 7 === 3; ${code}`);
    const { games, standings } = await arena(`b=${bot}`, "easy", "--games", "2");
    return [games.map(({ steps }) => steps), standings.map(({ faults }) => faults)];
  };
  const [atOnce, ...others] = await Promise.all([
    "say(isStray ? `${safe}\\nhello` : safe);",
    'say(safe); if (isStray) { await sleep(60); say("hello"); }',
    'if (state.tick % 7 === 4) { say("hello"); await sleep(60); } say(safe);',
  ].map(gamesOf));
  assert(atOnce[1].some((faults) => faults > 0));
  assertEquals(others, [atOnce, atOnce]);
});
