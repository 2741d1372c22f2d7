import { join } from "@std/path";
import { InputError } from "../../model/input_error.ts";
import { MAX_REPLAY_BYTES } from "../../model/replay_reader.ts";
import { decodeText, printable } from "../../model/text.ts";
import { exists, fileProblem, fileStamp, readLimited, writeUserFile } from "../system/files.ts";
import type { Contest, Result } from "./contest.ts";
import { formatRecord, formatResult, parseRecord } from "./record.ts";
import { indexSheet } from "./sheets.ts";

const RECORD = "contest.jsonl", STANDINGS = "standings.txt", INDEX = "index.csv";

const MAX_RECORD_BYTES = 400 * 2 ** 20;

/** How much of a bot's stderr is kept in its file, in characters. */
const STDERR_KEPT = 4 * 2 ** 20;

/** The contest that a folder holds, if any. Throws an `InputError` if its record can't be read. */
export async function contestIn(dir: string): Promise<Contest | undefined> {
  const path = join(dir, RECORD);
  return await exists(path)
    ? parseRecord(decodeText(await readLimited(path, MAX_RECORD_BYTES), path), path)
    : undefined;
}

/** The folder of a contest: its record, replays, standings and index, and its bots' stderr. */
export class ContestFolder {
  readonly #dir: string;
  readonly #contest: Contest;
  readonly #slugs: readonly string[];
  /** For each bot, what it printed in each game. */
  readonly #logs: readonly { size: number; byGame: Map<number, string> }[];
  readonly #isResumed: boolean;

  constructor(dir: string, contest: Contest) {
    this.#dir = dir;
    this.#contest = contest;
    this.#slugs = contest.plan.names.map((name) =>
      [...name.replace(/[^\p{L}\p{N}]+/gu, "_")].slice(-24).join("")
    );
    this.#logs = this.#slugs.map(() => ({ size: 0, byGame: new Map() }));
    this.#isResumed = contest.played > 0;
  }

  /** Makes the folder ready for games. */
  async open(): Promise<void> {
    await Deno.mkdir(this.#dir, { recursive: true }).catch((error) => {
      throw new InputError(
        `${printable(this.#dir)}: can't be used as a folder: ${fileProblem(error)}.`,
      );
    });
    await this.#write(RECORD, formatRecord(this.#contest));
  }

  /** Moves all its files into a new folder inside, and returns its path. */
  async setAside(): Promise<string> {
    const aside = join(this.#dir, `earlier-${fileStamp()}`);
    const logs = this.#slugs.map((_, bot) => this.#logOf(bot));
    await Deno.mkdir(aside);
    for (
      const file of [
        RECORD,
        STANDINGS,
        INDEX,
        ...logs,
        ...this.#contest.results().map((result) => this.#fileOf(result)),
      ]
    ) {
      if (await exists(join(this.#dir, file))) {
        await Deno.rename(join(this.#dir, file), join(aside, file));
      }
    }
    return aside;
  }

  /** Where a game's replay is. */
  pathOf(result: Result): string {
    return join(this.#dir, this.#fileOf(result));
  }

  /** Writes a game's replay, and then its line of the record. */
  async keep(result: Result, replay: string): Promise<void> {
    await writeUserFile(this.pathOf(result), replay);
    await this.#append(RECORD, formatResult(result));
  }

  /** The text of a game's replay. */
  async replayOf(result: Result): Promise<string> {
    const path = this.pathOf(result);
    return decodeText(await readLimited(path, MAX_REPLAY_BYTES), path);
  }

  /** Takes some of a bot's stderr. */
  log(bot: number, text: string, game = 0): void {
    const log = this.#logs[bot];
    if (log.size < STDERR_KEPT) log.byGame.set(game, (log.byGame.get(game) ?? "") + text);
    log.size += text.length;
  }

  /** Writes the standings, the index and the stderr. */
  async close(standings: string): Promise<void> {
    await this.#write(STANDINGS, `${standings}\n`);
    await this.#write(INDEX, indexSheet(this.#contest, (result) => this.#fileOf(result)));
    for (const [bot, { byGame, size }] of this.#logs.entries()) {
      const file = this.#logOf(bot);
      const text = [...byGame].sort(([a], [b]) => a - b).map(([game, said]) => {
        const result = this.#contest.result(game);
        return `=== Game ${game + 1}: ${
          result ? this.#fileOf(result) : "broken off"
        } ===\n${said.trimEnd()}\n`;
      }).join("") + (size > STDERR_KEPT ? "=== No more is kept ===\n" : "");
      if (text) await (this.#isResumed ? this.#append(file, text) : this.#write(file, text));
    }
  }

  #fileOf({ index, seats }: Result): string {
    const number = `${index + 1}`.padStart(`${this.#contest.plan.games}`.length, "0");
    return `${number}-${
      seats.map((bot) => [...this.#slugs[bot]].slice(-Math.floor(48 / seats.length)).join("")).join(
        "-vs-",
      )
    }.json`;
  }

  #logOf(bot: number): string {
    return `stderr-${bot + 1}-${this.#slugs[bot]}.txt`;
  }

  #write(file: string, text: string): Promise<void> {
    return writeUserFile(join(this.#dir, file), text);
  }

  async #append(file: string, text: string): Promise<void> {
    const path = join(this.#dir, file);
    await Deno.writeTextFile(path, text, { append: true }).catch((error) => {
      throw new InputError(`${printable(path)}: can't be written: ${fileProblem(error)}.`);
    });
  }
}
