import { assertEquals, assertMatch } from "@std/assert";
import { formatReplay } from "../../model/replays/writer.ts";
import { finishedMatch, submission } from "../support/games.ts";
import { serve, snake, storedScores, tempDir, tempFile } from "../support/processes.ts";

const boards = async (...args) =>
  (await snake(["test", "--json", ...args])).out.trim().split("\n").map((line) =>
    JSON.parse(line).board.join(" ")
  );

Deno.test("snake test --apples-at places those apples, in order, and no others", async () => {
  assertEquals(
    await boards(
      "5x3",
      "--apples-at",
      "3,1 2,2 4,1",
      "--growth",
      "1",
      "--length",
      "2",
      "--moves",
      "ESWN",
    ),
    [
      "..... ..Sf. ..s..",
      "..... ..sS. ..s..",
      "..... ..ss. ..fS.",
      "..... ..ssf ..Ss.",
      "..... ..Ssf ..ss.",
    ],
  );
  const circling = await boards("9x9", "--apples-at", "0,0", "--moves", "ESWN".repeat(50));
  assertEquals([circling.length, circling.every((board) => board.lastIndexOf("f") === 0)], [
    201,
    true,
  ]);
});

Deno.test("snake levels --check gives a record for each file, with the lines", async () => {
  const files = [
    tempFile("bad.txt", "5 5 wrap=maybe\n\n1 1 9\n0 0 7 7\n1 1 1 1"),
    tempFile("odd.txt", "5 1\nwrap\n1 0 1 0"),
    "box",
    "gone.txt",
  ];
  const { code, out, err } = await snake(["levels", "--check", ...files, "--json"]);
  const lines = (remarks) => remarks.map(({ line }) => line);
  assertEquals([code, err], [1, ""]);
  assertEquals(
    JSON.parse(out).map((
      { file, ok, errors, warnings },
    ) => [file, ok, lines(errors), lines(warnings)]),
    [
      [files[0], false, [1, 3, 4], []],
      [files[1], true, [], [2, null]],
      ["box", true, [], []],
      ["gone.txt", false, [null], []],
    ],
  );
  assertEquals(await snake(["levels", "--check", "box"]), { code: 0, out: "box: ok\n", err: "" });
});

Deno.test("- is stdin or stdout, wherever a file is taken", async () => {
  const drawn = (await snake(["levels", "meadow"])).out;
  const match = finishedMatch(2);
  assertEquals(
    (await snake(["levels", "--text", "-"], { input: drawn })).out,
    "24 16 name=meadow wrap=yes start=7,8,E\n",
  );
  assertMatch((await snake(["test", "-"], { input: "5 5\n9" })).err, /^snake: stdin, line 2/);
  assertMatch(
    (await snake(["replay", "-"], { input: formatReplay(match.replay()) })).out,
    /game over/,
  );
  await using server = await serve(["-"], { input: "7 5" });
  assertMatch(await (await fetch(server.url)).text(), /stdin, 7 by 5/);
  await server.call("POST", "/api/scores", submission(match));
  const { out: input } = await snake(["scores", "--export", "-"], { dir: server.dir });
  const dir = tempDir();
  await snake(["scores", "--import", "-"], { dir, input });
  assertEquals((await storedScores(dir))[0].score, match.score);
});
