import { assert, assertEquals, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { formatLink, parseLink } from "../../model/base/link.ts";
import { formatLevel } from "../../model/levels/text/writer.ts";
import { LookaheadPilot } from "../../model/players/pilots/lookahead_pilot.ts";
import { playReplay } from "../../model/replays/playback.ts";
import { puzzleReplay } from "../../model/replays/puzzle_moves.ts";
import { parseReplay } from "../../model/replays/reader.ts";
import { linkedOf } from "../../model/replays/shared.ts";
import { ROOT } from "../../server/build/tools.ts";
import { matchOf } from "../support/games.ts";
import { serve, snake } from "../support/processes.ts";
import { drawn } from "../support/puzzles.ts";

const refusal = (link, limit = 1000) =>
  parseLink(link, limit).then(() => "", ({ message }) => message);

Deno.test("the pinned links open as they did", async () => {
  const pinned = JSON.parse(Deno.readTextFileSync(join(ROOT, "tests/fixtures/links-1/links.json")));
  assertEquals(pinned.length, 3);
  for (const { link, ...linked } of pinned) {
    assertEquals(await parseLink(link, 1e6), { moves: undefined, ...linked });
  }
  assertMatch((await snake(["replay", `https://example.org/${pinned[2].link}`])).out, /72 points/);
  await using server = await serve([pinned[0].link]);
  assertMatch(await (await fetch(server.url)).text(), /小龙/);
});

Deno.test("a link that is cut or changed anywhere is never misread, and one that is wrapped opens", async () => {
  const text = "9 9 name=mine\n1 1 3 1\n";
  const link = await formatLink({ text });
  for (let at = "#snake.1.".length; at < link.length; at++) {
    assertMatch(await refusal(link.slice(0, at)), /cut short/);
    // The last bits of the data are padding.
    const changed = link.slice(0, at) + link.slice(at + 1);
    await parseLink(changed, 1000).then(
      (read) => assertEquals(read.text, text),
      ({ message }) => assertMatch(message, /cut short|damaged/),
    );
    assertEquals((await parseLink(`${link.slice(0, at)}\r\n${link.slice(at)}`, 1000)).text, text);
  }
  assertMatch(await refusal("#snake.2.abc.end"), /newer/);
  assertMatch(await refusal(await formatLink({ text: " ".repeat(1e7) }), 1e5), /too large/);
});

Deno.test("a minute's game makes a short link", async () => {
  const match = matchOf();
  const pilot = new LookaheadPilot(match.game);
  while (match.milliseconds < 60_000 && !match.roundOver) match.step([pilot.next()]);
  const { length } = await formatLink(linkedOf(match.replay()));
  assert(match.milliseconds >= 60_000 && length < 500, `${length} characters`);
});

Deno.test("a link has no bot's path or words, and no puzzle's solution", () => {
  const match = matchOf({
    mode: "duel",
    seats: 2,
    rulesVersion: 4,
    names: ["…/home/ann/bot.py", "AC/DC"],
  });
  match.forfeit(0, "could not read /home/ann/data");
  match.step();
  const notes = [{ step: 0, seat: 0, kind: "stderr", text: "/home/ann" }];
  const { text } = linkedOf({ ...match.replay(), notes });
  assert(
    !text.includes("home") && text.includes("AC/DC") &&
      playReplay(parseReplay(text, "link")).roundOver,
  );
  const level = drawn(">.f.E");
  assertEquals(linkedOf(puzzleReplay(level, "EEEE")), { text: formatLevel(level), moves: 4 });
});
