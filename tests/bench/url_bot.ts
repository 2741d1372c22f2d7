import { builtExecutable, compiledOffline } from "../support/executable.ts";
import { snake } from "../support/processes.ts";
import { percentile, report } from "./measure.ts";

// Needs node. The server answers at once, and circles until it starves. GET /tally gives the moves a
// second since the last tally, and the bodies of the first ten games.

const SERVER = `let moves = 0, first, last, bodies = [];
require("node:http").createServer((request, response) => {
  let body = "";
  request.on("data", (piece) => body += piece).on("end", () => {
    if (request.url === "/tally") {
      response.end(JSON.stringify({ rate: 1000 * moves / (last - first), bodies }));
      return moves = 0;
    }
    if (request.url === "/move") {
      last = performance.now();
      if (moves++ === 0) first = last;
      if (bodies.length < 2000) bodies.push(body);
    }
    const { turn = 0 } = JSON.parse(body || "{}"), ways = ["up", "left", "down", "right"];
    response.end(JSON.stringify({ apiversion: "1", move: ways[turn % 4] }));
  });
}).listen(0, "127.0.0.1", function () { console.log(this.address().port); });`;

/** Two requests at once, as in a duel, with the bodies that the contest sent. */
const bareLoop = (bodies) => `
  const [url] = Deno.args, bodies = ${JSON.stringify(bodies)};
  const ask = async (move) => (await fetch(url + "/move", {
    method: "POST", headers: { "content-type": "application/json" }, body: bodies[move % bodies.length],
  })).text();
  for (let move = 0; move < 20_000; move += 2) await Promise.all([ask(move), ask(move + 1)]);`;

await using node = new Deno.Command("node", { args: ["-e", SERVER], stdout: "piped" }).spawn();
const port = Number(new TextDecoder().decode((await node.stdout.getReader().read()).value));
const url = `http://127.0.0.1:${port}`;
const ours = [builtExecutable()];
const contest = `arena a=${url} b=${url} --rules battlesnake --games 100`.split(" ");
const tally = async (
  args,
  program,
) => (await snake(args, { program }), (await fetch(`${url}/tally`)).json());

const bare = [compiledOffline(bareLoop((await tally(contest, ours)).bodies))];
const ratios = [];
while (ratios.length < 9) {
  ratios.push((await tally(contest, ours)).rate / (await tally([url], bare)).rate);
}
report(
  "the executable with a URL bot, against a bare fetch loop",
  `${percentile(ratios, 0.5).toFixed(2)}× (${ratios.map((one) => one.toFixed(2))})`,
);
