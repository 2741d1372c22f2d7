import { join } from "@std/path";
import { openLevel } from "../../model/levels/level.ts";
import { formatReplay } from "../../model/replays/writer.ts";
import { Storage } from "../../server/storage/storage.ts";
import { finishedMatch, submission } from "../support/games.ts";
import { serve, sleep, tempDir } from "../support/processes.ts";
import { percentile, report } from "./measure.ts";

const SCORES = 73_000;
const LEVELS = 2000;
const LAUNCHES = 15;
const WRITES = 101;

/** A data folder with so many scores, ten to a table, and so many levels. */
async function folderWith(scores, levels) {
  const dir = tempDir();
  const storage = await Storage.open(dir, console.warn);
  const replay = formatReplay(finishedMatch(20).replay());
  const hex = (number) => number.toString(16).padStart(24, "0");
  await storage.stores.scores.add(Array.from({ length: scores }, (_, index) => {
    const table = { id: hex(Math.floor(index / 10)), title: `table ${Math.floor(index / 10)}` };
    return {
      table,
      id: hex(index),
      name: "Ada",
      score: 1 + index,
      apples: 20,
      speed: "normal",
      date: new Date().toISOString(),
      replay,
    };
  }));
  for (let index = 0; index < levels; index++) {
    await storage.stores.levels.save(`l${index}`, `20 20 name=l${index}\n0 0 19 0`);
  }
  await storage.close();
  return dir;
}

async function timed(action) {
  const start = performance.now();
  const result = await action();
  return [performance.now() - start, result];
}

const dirs = [await folderWith(0, 0), await folderWith(SCORES, LEVELS)];
const times = dirs.map(() => ({
  "a launch": [],
  "a save": [],
  "a rename": [],
  "opening one table": [],
}));
for (let round = 0; round < LAUNCHES; round++) {
  for (const [index, dir] of dirs.entries()) {
    const [ms, server] = await timed(async () => {
      const server = await serve([], { dir });
      await (await fetch(server.url)).text();
      return server;
    });
    times[index]["a launch"].push(ms);
    await server.stop();
  }
}

const servers = await Promise.all(dirs.map((dir) => serve([], { dir })));
for (let round = 0; round < WRITES; round++) {
  const body = submission(finishedMatch(3, { levels: [openLevel(9, 9 + round)] }));
  for (const [index, { call }] of servers.entries()) {
    const [ms, { body: { table, id } }] = await timed(() => call("POST", "/api/scores", body));
    times[index]["a save"].push(ms);
    times[index]["a rename"].push(
      (await timed(() => call("PATCH", `/api/scores/${table.id}/${id}`, { name: "Bo" })))[0],
    );
    times[index]["opening one table"].push(
      (await timed(() => call("GET", `/api/tables/${table.id}`)))[0],
    );
  }
  // The rounds span the check of the whole database, which starts two seconds after a launch.
  await sleep(30);
}
for (const server of servers) await server.stop();

report(
  "the full database",
  `${(Deno.statSync(join(dirs[1], "snake.db")).size / 2 ** 20).toFixed(0)} MB`,
);
for (const what of Object.keys(times[0])) {
  const [empty, full] = times.map((one) => percentile(one[what], 0.5));
  report(
    `${what}, full against empty`,
    `${(full / empty).toFixed(2)}× (${full.toFixed(1)}, ${empty.toFixed(1)} ms)`,
  );
}
