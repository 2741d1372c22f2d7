import { join } from "@std/path";
import { InputError } from "../../model/input_error.ts";
import { Fields, parseJson } from "../../model/json.ts";
import { exists, fileStamp, writeWhole } from "../files.ts";
import { formatArchive, importArchive } from "./score_archive.ts";
import type { FullScore, ScoreStore } from "./score_store.ts";
import type { TextStore } from "./text_store.ts";

const FORMAT = "snake-texts", VERSION = 1;

/** The parts of the data, each of which has its own backup file. */
export interface Stores {
  readonly scores: ScoreStore;
  readonly levels: TextStore;
  readonly documents: TextStore;
}

/** Plain JSON copies of the data, rewritten after each change, from which it can be rebuilt. */
export class Backups {
  readonly #folder: string;
  readonly #stores: Stores;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(dataDir: string, stores: Stores) {
    this.#folder = join(dataDir, "backups");
    this.#stores = stores;
  }

  /** Rewrites one part's automatic backup. One process's writes take turns, so its oldest is not last. */
  refresh(part: keyof Stores): Promise<void> {
    const write = this.#queue.then(async () => {
      const text = part === "scores"
        ? formatArchive(await this.#stores.scores.everything())
        : JSON.stringify({
          format: FORMAT,
          version: VERSION,
          texts: await this.#stores[part].all(),
        });
      await this.#write(`${part}.json`, text);
    });
    this.#queue = write.catch(() => {});
    return write;
  }

  /** Writes scores to a new file that is never overwritten, and returns its path. */
  keep(scores: readonly FullScore[]): Promise<string> {
    return this.#write(`before-reset-${fileStamp()}.json`, formatArchive(scores));
  }

  /** Fills a new database from the automatic backups, and returns what to tell the user. */
  async restore(): Promise<string[]> {
    const notices: string[] = [];
    for (const part of ["scores", "levels", "documents"] as const) {
      const path = join(this.#folder, `${part}.json`);
      if (!await exists(path)) continue;
      try {
        const amount = await this.#restore(part, await Deno.readTextFile(path), path);
        const what = part === "documents" ? "settings" : part;
        if (amount > 0) notices.push(`Your ${what} were restored from the last automatic backup.`);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const aside = join(this.#folder, `unreadable-${part}-${fileStamp()}.json`);
        await Deno.rename(path, aside);
        notices.push(`A backup could not be read, and is kept as ${aside}. ${error.message}`);
      }
    }
    return notices;
  }

  async #restore(part: keyof Stores, text: string, path: string): Promise<number> {
    if (part === "scores") return await importArchive(this.#stores.scores, text, path);
    const fields = new Fields(parseJson(text, path), path);
    fields.expectFormat(FORMAT, VERSION);
    const pairs = fields.list("texts").map((pair) =>
      new Fields({ pair }, path).texts("pair", 2, 2)
    );
    for (const [name, content] of pairs) await this.#stores[part].set(name, content);
    return pairs.length;
  }

  async #write(name: string, text: string): Promise<string> {
    const path = join(this.#folder, name);
    // If the folder can't be made, the write that follows says why.
    await Deno.mkdir(this.#folder, { recursive: true }).catch(() => {});
    await writeWhole(path, text);
    return path;
  }
}
