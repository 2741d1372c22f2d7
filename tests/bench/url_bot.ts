// Needs node. The server answers at once, and circles until it starves.
import { openLevel } from "../../model/level.ts";
import { gameField, requestBody } from "../../server/bots/battlesnake_request.ts";
import { seatsOf } from "../../server/bots/bot.ts";
import { builtExecutable, compiledOffline } from "../support/executable.ts";
import { matchOf } from "../support/games.ts";
import { snake } from "../support/processes.ts";
import { percentile, report } from "./measure.ts";

const SERVER = `require("node:http").createServer((request, response) => {
  let body = "";
  request.on("data", (piece) => body += piece).on("end", () => {
    const { turn = 0 } = JSON.parse(body || "{}"), ways = ["up", "left", "down", "right"];
    response.end(JSON.stringify({ apiversion: "1", move: ways[turn % 4] }));
  });
}).listen(0, "127.0.0.1", function () { console.log(this.address().port); });`;

await using node = new Deno.Command("node", { args: ["-e", SERVER], stdout: "piped" }).spawn();
const url = `http://127.0.0.1:${
  Number(new TextDecoder().decode((await node.stdout.getReader().read()).value))
}`;
const match = matchOf({
  mode: "duel",
  seats: 2,
  ruleSet: "battlesnake",
  levels: [openLevel(11, 11)],
});
const body = requestBody(
  gameField(match.game, crypto.randomUUID(), 500),
  match.game,
  0,
  seatsOf(match),
);

/** Two requests at once, as in a duel. Like the contest, it is timed as a whole command. */
const BARE = `
  const ask = async () => (await fetch("${url}/move", { method: "POST", headers: { "content-type": "application/json" }, body: ${
  JSON.stringify(body)
} })).text();
  for (let turn = 0; turn < 30_000; turn++) await Promise.all([ask(), ask()]);`;

const ours = [builtExecutable()], bare = [compiledOffline(BARE)], ratios = [];
while (ratios.length < 5) {
  const start = performance.now();
  const { out } = await snake([
    "arena",
    `a=${url}`,
    `b=${url}`,
    "--rules",
    "battlesnake",
    "--games",
    "300",
    "--json",
  ], { program: ours });
  const seconds = (performance.now() - start) / 1000,
    moves = JSON.parse(out).games.reduce((sum, { steps }) => sum + 2 * steps, 0);
  await snake([], { program: bare });
  ratios.push(moves / seconds / (60_000 / ((performance.now() - start) / 1000 - seconds)));
}
report(
  "the executable with a URL bot, against a bare fetch loop",
  `${percentile(ratios, 0.5).toFixed(2)}× (${ratios.map((one) => one.toFixed(2))})`,
);
