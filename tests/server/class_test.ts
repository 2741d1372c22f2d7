import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { onPath, testWith } from "../support/browser.ts";
import { eventually, folderOf, snake, spawn, tempDir } from "../support/processes.ts";

const PATH = Deno.env.get("PATH");
const starter = async (language) => (await snake(["arena", "--starter", language])).out;
const [PYTHON, JAVA] = await Promise.all(["python", "java"].map(starter));
const withPython = (name, test) => testWith(onPath(["python3"]), "needs Python.", name, test);

const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map((
        [name, content],
      ) => [name, typeof content === "string" ? strToU8(content) : content]),
    ),
  );

/** Checks a class, and matches each line of what is printed. */
async function assertChecks(files, args, expected) {
  const { out, err } = await snake(["arena", ...args, "--check", "--timeout", "5000"], {
    cwd: folderOf(files),
    env: { PATH },
  });
  const lines = out.trimEnd().split("\n");
  assertEquals(lines.length, expected.length, out + err);
  lines.forEach((line, at) => assertMatch(line, expected[at]));
}

const CANVAS = {
  "adaann_101_9001_snake.py": `import utils\n${PYTHON}`,
  "adaann_101_9002_utils-1.py": "",
  "berrybo_LATE_102_9003_work.zip": zipOf({
    "work/bot.py": PYTHON,
    "work/main.py": "print('Hi, PyCharm')",
    "__MACOSX/work/._bot.py": "\0",
  }),
  "chencai_103_text.html": "<p>I ran out of time</p>",
  "diazdee_104_9004_bot.py": `#!/usr/bin/env python3\n${PYTHON}`.replaceAll("\n", "\r\n"),
  "eliefe_105_9005_bot.zip": "not a zip",
  "fayfu_106_9006_work.zip": zipOf({ "v1/bot.py": "print('old')", "v1/player.py": PYTHON }),
  "fayfu_106_9007_work-1.zip": zipOf({ "v2/player.py": PYTHON }),
  "gilgo_107_9008_work.zip": zipOf({
    "bot/__main__.py": `from . import util\n${PYTHON}`,
    "bot/util.py": "",
  }),
  "halhu_108_9009_work.zip": zipOf({
    "snake/bot.py": `import snake.util, util\n${PYTHON}`,
    "snake/util.py": "",
  }),
  "__MACOSX/._x": "\0",
};
const CANVAS_LINES = [
  /^ok +adaann/,
  /^ok +berrybo/,
  /^FAULT +chencai +.*no Python.*only chencai_103_text\.html/,
  /^ok +diazdee/,
  /^FAULT +eliefe .*unpacked/,
  /^ok +fayfu/,
  /^ok +gilgo/,
  /^ok +halhu/,
];

withPython(
  "a Canvas download gives one entrant for each student, as a zip, a folder or a pattern",
  async () => {
    await assertChecks({ "s.zip": zipOf(CANVAS) }, ["--class", "s.zip"], CANVAS_LINES);
    await assertChecks({ ...CANVAS, "debug.log": "" }, ["--class", "."], CANVAS_LINES);
    await assertChecks({ ...CANVAS, "debug.log": "" }, ["*"], CANVAS_LINES);
  },
);

withPython("Moodle's and GitHub Classroom's folders are named as their students", async () => {
  const moodle = {
    "Zoë Ångström_77_assignsubmission_file/bot.py": PYTHON,
    "Zoë Ångström_77_assignsubmission_onlinetext/onlinetext.html": "",
    "Bo Li_78_assignsubmission_onlinetext/onlinetext.html": "",
  };
  await assertChecks({ "m.zip": zipOf(moodle) }, ["--class", "m.zip"], [
    /^FAULT +Bo Li /,
    /^ok +Zoë Ångström /,
  ]);
  const github = {
    "snake-submissions/snake-bot-ann/player.py": PYTHON,
    "snake-submissions/snake-bot-ann/myenv/pyvenv.cfg": "",
    "snake-submissions/snake-bot-ann/myenv/bin/main.py": PYTHON,
    "snake-submissions/snake-bot-bo-li/README.md": "",
  };
  await assertChecks(github, ["--class", "."], [/^ok +ann /, /^FAULT +bo-li /]);
});

testWith(
  onPath(["javac"]),
  "needs Java.",
  "javac says what a Java hand-in's classes are",
  async () => {
    const helped = JAVA.replace(/(void main\(.*\{)/, "$1 Helper.help();");
    await assertChecks(
      {
        "in/jar/src/main/Bot.java": JAVA.replace(
          /^(public )?class Bot \{/m,
          " public class Bot {\nenum Way { N }",
        ),
        "in/jar/src/main/module-info.java": "",
        "in/jar/src/test/BotTest.java":
          "import org.junit.Test;\nclass BotTest { @Test void works() {} }",
        "in/lacking/Bot.java": JAVA.replace("class Bot", "class Bot extends Nope"),
        "in/misnamed/Mine.java": JAVA,
        "in/wrong/Bot.java":
          'import java.util.*;\nclass Bot { public static void main(String[] a) {\n List l = new ArrayList(); l.add(1); int x = ""; } }',
        "loose/Bot.java": `// With thanks to Cai.\n${helped}`,
        "loose/Cai.java": "class Cai {}",
        "loose/State.java": "",
        "loose/Helper.java": "class Helper { static void help() {} }",
      },
      ["in/*", "loose/*"],
      [
        /^ok +jar /,
        /^FAULT +lacking .*cannot find symbol: class Nope/,
        /^ok +misnamed /,
        /^FAULT +wrong .*Bot\.java:3: error: incompatible/,
        /^ok +Bot /,
        /^FAULT +Cai .*no main method/,
        /^FAULT +State .*no main method/,
        /^helper +Helper .*Bot\.java needs it/,
      ],
    );
  },
);

withPython(
  "a loose file is a helper only to a bot that fails for want of it",
  async () => {
    const files = {
      "ann.py":
        `"""\r\nfrom cai, an important friend\r\n"""\r\nimport random; import útil\r\n${PYTHON}`,
      "bo.py": "import ann",
      "cai.py": "",
      "dee.py": "import eve",
      "eve.py": "import dee",
      "fay.py": `import gil, \\\n útil\n${PYTHON}`,
      "gil.py": "if __name__ == '__main__': exit(3)",
      "hal.py": "import zed\nnope()",
      "ida.py": "raise Exception(object()) # import cai",
      "random.py": "def main(): pass",
      "útil.py": "import zed",
      "zed.py": "",
    };
    const cwd = folderOf({ "in.zip": zipOf(files), ...files });
    const check = async (...args) => {
      const { out } = await snake(["arena", ...args, "--check"], { cwd, env: { PATH } });
      const rows = out.match(/(?<=^(ok|FAULT) +)\S+/gm).join(" ");
      return [
        rows,
        /^ok +ann /m.test(out) && !/named 'zed'/.test(out),
        out.match(/(?<=^helper +)\S+/gm),
      ];
    };
    const expected = ["ann bo cai dee eve fay gil hal ida random", true, ["zed", "útil"]];
    assertEquals(await check("*.py"), expected);
    assertEquals(await check("--class", "in.zip"), expected);
    assertEquals(await check("ann.py", "Zed=zed.py"), ["ann Zed", true, null]);
  },
);

withPython("a student whose unfinished bot a classmate imports is in every result", async () => {
  const cwd = folderOf({ "in/ann.py": `import bob\n${PYTHON}`, "in/bob.py": "def main(): pass" });
  const run = async (...flags) => {
    const args = ["arena", "--class", "in", "--against", "easy", "--games", "1", ...flags];
    return (await snake(args, { cwd, env: { PATH } })).out;
  };
  assertMatch(await run("--csv", "m.csv", "--sheet", "m.xlsx"), /^bob .*ann\.py needs it/m);
  assertMatch(Deno.readTextFileSync(join(cwd, "m.csv")), /^,"bob",,,0,.*ann\.py needs it/m);
  const workbook = unzipSync(Deno.readFileSync(join(cwd, "m.xlsx")));
  assertStringIncludes(strFromU8(workbook["xl/sharedStrings.xml"]), ">bob<");
  for (const flags of [["--json"], ["--json", "--check"]]) {
    assertEquals(JSON.parse(await run(...flags)).helpers.map(({ name }) => name), ["bob"]);
  }
});

withPython("a loose file gets the same games through --class as by its name", async () => {
  const files = {
    "ann.py": `import sys
for step, _ in enumerate(sys.stdin):
    if step == 3: import late
    print("N" if step < 3 else late.MOVE)`,
    "ann.txt": "",
    "bo.py":
      `try: import extra\nexcept ImportError: extra = None\nwhile input(): print("W" if extra else "E")`,
    "extra.py": "",
    "late.py": "MOVE = 'W'",
  };
  const cwd = folderOf({ "in.zip": zipOf(files), ...files });
  const gamesOf = async (...args) => {
    const flags = ["--against", "easy", "--games", "1", "--json"];
    return JSON.parse((await snake(["arena", ...args, ...flags], { cwd, env: { PATH } })).out)
      .games;
  };
  assertEquals(await gamesOf("--class", "in.zip"), await gamesOf("*.py"));
});

withPython("Ctrl+C breaks off the trial of a helper, and that of a folder's programs", async () => {
  for (const operand of ["in/*", "in"]) {
    const started = join(tempDir(), "started");
    const cwd = folderOf({
      "in/ann.py": `import slow\n${PYTHON}`,
      "in/slow.py": `open(r"${started}", "w")\ninput()\ninput()`,
    });
    const args = ["arena", operand, "--check", "--start-timeout", "3600000"];
    const child = spawn(args, { cwd, env: { PATH } });
    await eventually(() => Deno.stat(started).catch(() => false));
    child.kill("SIGINT");
    assertEquals((await child.output()).code, 130);
  }
});

withPython("a contest starts afresh when a loose bot's helper has changed", async () => {
  const cwd = folderOf({ "ann.py": `import util\n${PYTHON}`, "util.py": "a = 1", "bo.py": "" });
  const isAfresh = async () => {
    const args = ["arena", "ann.py", "easy", "--games", "1", "--replays", "out"];
    return /starts afresh/.test((await snake(args, { cwd, env: { PATH } })).err);
  };
  await isAfresh();
  Deno.writeTextFileSync(join(cwd, "bo.py"), "a = 2");
  assertEquals(await isAfresh(), false);
  Deno.writeTextFileSync(join(cwd, "util.py"), "a = 2");
  assertEquals(await isAfresh(), true);
});

testWith(onPath(["javac"]), "needs Java.", "a classmate's class hides none of Java's", async () => {
  const files = {
    "Bot.java": JAVA.replace(/(void main\(.*\{)/, "$1 Helper.help();"),
    "Helper.java": "class Helper { static void help() {} }",
    "Map.java": "public class Map {}",
  };
  await assertChecks(files, ["Bot.java"], [/^ok +Bot /]);
});

Deno.test("nothing in a zip lands outside the working copy, which is deleted, and a huge one is refused", async () => {
  const outer = tempDir();
  const TMPDIR = join(outer, "tmp");
  Deno.mkdirSync(TMPDIR);
  const names = ["../../../out.txt", "..\\..\\..\\out.txt", join(outer, "out.txt")];
  // Its one file claims to unpack to 600 MB.
  const huge = zipSync({ "ann/bot.py": new Uint8Array(2 ** 20) }, { level: 0 });
  const directory = huge.findLastIndex((_, at) =>
    strFromU8(huge.subarray(at, at + 4)) === "PK\x01\x02"
  );
  new DataView(huge.buffer).setUint32(directory + 24, 600 * 2 ** 20, true);
  const cwd = folderOf({
    "up.zip": zipOf(Object.fromEntries(names.map((name) => [name, "x"]))),
    "huge.zip": huge,
  });
  const check = (zip) => snake(["arena", "--class", zip, "--check"], { cwd, env: { TMPDIR } });
  assertMatch((await check("up.zip")).out, /^FAULT +out /);
  assertMatch((await check("huge.zip")).err, /huge\.zip: this is too large.*500 MB/);
  assertEquals([outer, TMPDIR].map((dir) => [...Deno.readDirSync(dir)].map(({ name }) => name)), [[
    "tmp",
  ], []]);
});

withPython(
  "both sheets have everyone, with ids, problems, times and twins, and the workbook has numbers",
  async () => {
    const cwd = folderOf({
      "s.zip": zipOf({
        "ann_1_11_bot.py": PYTHON,
        "bo\x07_2_12_mine.py": PYTHON.replaceAll("\n", "\r\n"),
        "cy_3_13_bot.py": "def move():\n    return [][0]\nmove()\n",
      }),
    });
    const args =
      "arena --class s.zip --against easy --games 2 --sheet m.xlsx --csv m.csv --replays out".split(
        " ",
      );
    for (let run = 0; run < 2; run++) {
      const { code, err } = await snake(args, { cwd, env: { PATH } });
      assertEquals(code, 0, err);
      assertMatch(err, /in bot\.py at line 2, saying "IndexError.*\n.*Traceback/);
    }
    const csv = Deno.readTextFileSync(join(cwd, "m.csv"));
    assertMatch(csv, /"ann",.*"1",,[\d.]+,[\d.]+,"bo"\r\n/);
    assertMatch(csv, /"cy",.*"3","It exited with code 1 in bot\.py at line 2/);
    const parts = unzipSync(Deno.readFileSync(join(cwd, "m.xlsx")));
    const xml = Object.values(parts).map((part) => strFromU8(part)).join("");
    assertMatch(xml, /<c r="C2"(?![^>]*t="s")[^>]*><v>[\d.]+<\/v>/);
    assertStringIncludes(xml, "IndexError");
    assert(!(xml + csv).includes("\x07"));
  },
);

withPython(
  "a bot that goes through a set of strings gets the same games on every run",
  async () => {
    const cwd = folderOf({
      "b.py":
        'import sys\nfor line in sys.stdin:\n    print(hash(line), file=sys.stderr)\n    print("N")\n',
    });
    const run = async () =>
      (await snake(["arena", "b.py", "easy", "--games", "1"], { cwd, env: { PATH } })).err;
    const first = await run();
    assertMatch(first, /\d{9}/);
    assertEquals(await run(), first);
  },
);

withPython("a student whose folder in a zip is empty has a row", async () => {
  const zip = zipOf({ "ann/bot.py": PYTHON, "bo/": new Uint8Array(), "cy/.git/HEAD": "" });
  await assertChecks({ "c.zip": zip }, ["--class", "c.zip"], [
    /^ok +ann/,
    /^FAULT +bo /,
    /^FAULT +cy /,
  ]);
  const wrapped = zipOf({
    "all/ann/bot.py": PYTHON,
    "all/bo/bot.py": PYTHON,
    "New folder/": new Uint8Array(),
  });
  await assertChecks({ "c.zip": wrapped }, ["--class", "c.zip"], [/^ok +ann/, /^ok +bo/]);
});

withPython("no process of a class's bot finds what another has written", async () => {
  const bot =
    `import os\nassert not os.path.exists("seen")\nopen(os.path.join(os.path.dirname(__file__), "seen"), "w")\n${PYTHON}`;
  const args = ["arena", "--class", ".", "--against", "easy,medium", "--games", "1", "--json"];
  const { out } = await snake(args, {
    cwd: folderOf({ "ann/bot.py": bot, "ann/util.py": "" }),
    env: { PATH },
  });
  assertEquals(JSON.parse(out).standings.map(({ played, faults }) => [played, faults]), [[2, 0]]);
});

withPython("a spare copy or a wrapper is no second bot, and another bot is", async () => {
  const random = "import random, sys\nfor _ in sys.stdin: print(random.choice('NESW'))";
  await assertChecks(
    {
      "c/ann/snake.py": random,
      "c/ann/snake - Copy.py": random,
      "c/bo/snake.py": PYTHON,
      "c/bo/play.py": "import runpy\nrunpy.run_path('snake.py', run_name='__main__')",
      "c/cy/snake.py": PYTHON,
      "c/cy/old.py": "import sys\nfor _ in sys.stdin: print('N')",
    },
    ["--class", "c"],
    [
      /^ok +ann +snake.py/,
      /^ok +bo/,
      /^FAULT +cy .*several programs that answer: old.py, snake.py/,
    ],
  );
});
