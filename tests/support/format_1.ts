// Data folders as release 1 left them.
import { assertEquals } from "@std/assert";
import { dirname, join } from "@std/path";
import { playReplay } from "../../model/replays/playback.ts";
import { replayFromJson } from "../../model/replays/reader.ts";
import { parseSettings } from "../../ui/state/settings.ts";
import expected from "../fixtures/format-1/expected.json" with { type: "json" };
import { ROOT, storedScores, tempDir } from "./processes.ts";
import { answerTo, asToday } from "./shapes.ts";

export { expected };

export const FIXTURES = join(ROOT, "tests", "fixtures", "format-1");

export const OLD_BACKUPS = ["scores", "levels", "documents"].map((part) => `backups/${part}.json`);

/** A new data folder with these files of the fixture. */
export function folderWith(files) {
  const dir = tempDir();
  for (const file of files) {
    Deno.mkdirSync(dirname(join(dir, file)), { recursive: true });
    Deno.copyFileSync(join(FIXTURES, file), join(dir, file));
  }
  return dir;
}

/** Fails unless a server has all that the fixture holds. */
export async function assertOpensWhole(server) {
  const get = (path) => answerTo(server, path);
  assertEquals([await storedScores(server.dir), await get("levels")], [
    expected.scores,
    expected.levels,
  ]);
  for (const [name, stored] of Object.entries(expected.documents)) {
    assertEquals(await get(`documents/${name}`), asToday(stored));
  }
  assertEquals(parseSettings(expected.documents.settings), {
    colour: 0,
    pattern: 0,
    volume: 100,
    ...expected.documents.settings,
  });
  for (const table of await get("scores")) {
    for (const { id, score } of table.rows) {
      assertEquals(
        playReplay(replayFromJson(await get(`scores/${table.id}/${id}/replay`), id)).score,
        score,
      );
    }
  }
}
