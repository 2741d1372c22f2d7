// Bots that behave well and badly, and a mock of a Battlesnake server.
import { tempFile } from "./processes.ts";

/** The command of a bot whose code has each line as `state`, and `say`, `safe` and `sleep` to hand. */
export function botThat(code, before = "") {
  const path = tempFile(
    "bot.js",
    `
    import { createInterface } from "node:readline";
    const say = (text) => console.log(text), sleep = (ms) => new Promise((done) => setTimeout(done, ms));
    ${before}
    for await (const line of createInterface({ input: process.stdin })) {
      const state = JSON.parse(line), [x, y] = state.snakes[state.you].body[0];
      const [safe = "N"] = Object.entries({ E: [x + 1, y], S: [x, y + 1], W: [x - 1, y], N: [x, y - 1] })
        .find(([, [x, y]]) => ".f".includes(state.board[y]?.[x])) ?? [];
      ${code}
    }`,
  );
  return `"${Deno.execPath()}" run -A --no-config "${path}"`;
}

/** Serves a Battlesnake that avoids walls and bodies, unless `answer` gives another response. */
export function mockBattlesnake(answer = (_path, _body) => undefined) {
  const calls = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const { pathname: path, search: query } = new URL(request.url);
    const body = request.method === "POST" ? await request.json() : undefined;
    calls.push({ path, query, body });
    const other = await answer(path, body);
    if (other || path !== "/move") {
      return other ?? (path === "/" ? Response.json({ apiversion: "1" }) : new Response("ok"));
    }
    const { board, you: { head } } = body;
    const taken = [...board.hazards, ...board.snakes.flatMap(({ body }) => body)];
    const far = ([, x, y]) =>
      Math.min(...board.food.map((food) => Math.abs(x - food.x) + Math.abs(y - food.y)));
    const [[move] = ["up"]] = [["up", head.x, head.y + 1], ["down", head.x, head.y - 1], [
      "left",
      head.x - 1,
      head.y,
    ], ["right", head.x + 1, head.y]]
      .filter(([, x, y]) =>
        x >= 0 && y >= 0 && x < board.width && y < board.height &&
        !taken.some((cell) => cell.x === x && cell.y === y)
      )
      .sort((a, b) => far(a) - far(b));
    return Response.json({ move });
  });
  return {
    url: `http://127.0.0.1:${server.addr.port}`,
    calls,
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
}

/** The same in a process of its own, so that the tests' work is not taken for its. `answer` is code. */
export async function battlesnakeProcess(answer) {
  const code = `import { mockBattlesnake } from "${import.meta.url}";
    const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
    console.log(mockBattlesnake(${answer}).url);`;
  const child = new Deno.Command(Deno.execPath(), {
    args: ["eval", "--lock=deno.lock", code],
    stdout: "piped",
  }).spawn();
  const reader = child.stdout.getReader();
  const url = new TextDecoder().decode((await reader.read()).value).trim();
  await reader.cancel();
  return { url, [Symbol.asyncDispose]: () => (child.kill(), child.status) };
}

/** Whether a process is still running. One that has died and not been waited for is not. */
export function isRunning(pid) {
  const { stdout } = new Deno.Command("ps", { args: ["-o", "stat=", "-p", `${pid}`] }).outputSync();
  return /^\s*[^Z\s]/.test(new TextDecoder().decode(stdout));
}
