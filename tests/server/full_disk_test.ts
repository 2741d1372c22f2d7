// These need the right to mount a small disk, and are skipped without it.
import { assertEquals, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { finishedMatch, submission } from "../support/games.ts";
import { serve, snake, tempDir } from "../support/processes.ts";

const run = (program, ...args) => new Deno.Command(program, { args }).outputSync().success;

function smallDisk() {
  const dir = tempDir();
  const filler = join(dir, "filler");
  return Deno.build.os === "linux" && run("mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", dir) &&
    {
      dir,
      fill: () => run("dd", "if=/dev/zero", `of=${filler}`, "bs=512"),
      free: () => Deno.removeSync(filler),
      [Symbol.dispose]: () => run("umount", "-l", dir),
    };
}

const probe = smallDisk();
const options = { ignore: !probe };
if (probe) probe[Symbol.dispose]();

const save = (server, name) =>
  server.call("PUT", "/api/saved-levels", { text: `9 9 name=${name}\n# ${"x".repeat(9000)}` });

async function assertRefusesAndRecovers(server, disk) {
  for (let retry = 0; retry < 4; retry++) {
    const { status, body } = await save(server, "b");
    assertEquals([status, /disk is full/.test(body.error)], [503, true]);
    assertEquals((await server.call("GET", "/api/levels")).body.length, 1);
  }
  disk.free();
  assertEquals((await save(server, "b")).status, 200);
  await server.stop();
  assertEquals(
    [...Deno.readDirSync(join(disk.dir, "backups"))].filter(({ name }) => /damaged|tmp/.test(name)),
    [],
  );
  assertMatch((await snake(["data"], { dir: disk.dir })).out, /2 levels/);
}

Deno.test(
  "when the disk fills, a save says so, and works again once there is room",
  options,
  async () => {
    using disk = smallDisk();
    await using server = await serve([], { dir: disk.dir });
    await save(server, "a");
    disk.fill();
    await assertRefusesAndRecovers(server, disk);
  },
);

Deno.test(
  "started on a full disk, everything can be read, and saving returns with room",
  options,
  async () => {
    using disk = smallDisk();
    const { dir } = disk;
    const first = await serve([], { dir });
    await save(first, "a");
    await first.call("POST", "/api/scores", submission(finishedMatch(1)));
    await first.stop();
    disk.fill();
    const { out, err } = await snake(["scores", "--export", "-"], { dir });
    assertEquals([JSON.parse(out).scores.length, /disk is full/.test(err)], [1, true]);
    assertEquals((await snake(["test", "twinrooms"], { dir })).code, 0);
    await using server = await serve([], { dir });
    await assertRefusesAndRecovers(server, disk);
  },
);
