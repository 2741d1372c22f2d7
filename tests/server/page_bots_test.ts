import { assert, assertEquals } from "@std/assert";
import { Fields } from "../../model/base/json.ts";
import { openLevel } from "../../model/levels/level.ts";
import { MatchReporter } from "../../model/replays/news.ts";
import { parseBot } from "../../server/bots/bot_spec.ts";
import { PageBots } from "../../server/bots/page_bots.ts";
import { botThat, isRunning, mockBattlesnake } from "../support/bots.ts";
import { matchOf } from "../support/games.ts";
import { eventually, sleep } from "../support/processes.ts";

const options = {
  ignore: Deno.build.os === "windows",
  sanitizeOps: false,
  sanitizeResources: false,
};
const duel = () =>
  matchOf({ mode: "duel", seats: 2, ruleSet: "battlesnake", levels: [openLevel(11, 11)] });
const ask = (bots, match, game, seat) =>
  bots.move({
    bot: seat,
    tab: "tab",
    game,
    seat,
    news: new Fields(new MatchReporter(match).news(), "news"),
  });

Deno.test(
  "each game in the page runs a bot's file as it is now, and leaves no process",
  options,
  async () => {
    const command = botThat('console.error(Deno.pid); say("N");');
    const [, file] = /"([^"]*bot\.js)"/.exec(command);
    const said = [];
    const bots = new PageBots(
      [parseBot(`b=${command}`)],
      { timeout: 5000 },
      (line) => said.push(line),
    );
    assertEquals(await ask(bots, duel(), "first", 0), { move: "N" });
    Deno.writeTextFileSync(file, Deno.readTextFileSync(file).replace('say("N")', 'say("E")'));
    assertEquals(await ask(bots, duel(), "second", 0), { move: "E" });
    const pids = said.map((line) => /\d{2,}/.exec(line)[0]);
    assertEquals(pids.length, 2);
    bots.leave("tab");
    await eventually(() => !pids.some(isRunning));
  },
);

Deno.test(
  "the servers in one game of the page are told one id, and each other's latency",
  options,
  async () => {
    await using server = mockBattlesnake(() => sleep(20));
    const bots = new PageBots(
      [parseBot(server.url), parseBot(server.url)],
      { timeout: 5000 },
      () => {},
    );
    const match = duel();
    for (let step = 0; step < 2; step++) {
      match.step(
        (await Promise.all([0, 1].map((seat) => ask(bots, match, "game", seat)))).map(({ move }) =>
          move
        ),
      );
    }
    const bodies = server.calls.filter(({ path }) => path === "/move").map(({ body }) => body);
    assertEquals([bodies.length, new Set(bodies.map(({ game }) => game.id)).size], [4, 1]);
    assert(bodies.at(-1).board.snakes.every(({ latency }) => Number(latency) >= 15));
  },
);
