import { join } from "@std/path";
import { MAX_REPLAY_BYTES } from "../../model/replays/reader.ts";
import type { Fixture } from "../bots/batch.ts";
import { type FileKind, jsonKind, OutputFile, REPLAY_FILE } from "../output/output_file.ts";
import type { OutputFolder } from "../output/outputs.ts";
import { exists, fileStamp, readText } from "../system/files.ts";
import type { Contest, Result } from "./contest.ts";
import { formatRecord, formatResult, parseRecord } from "./record.ts";
import { INDEX_FILE, indexSheet } from "./sheets.ts";

const RECORD = "contest.jsonl";
const STANDINGS = "standings.txt";
const INDEX = "index.csv";

const RECORD_FILE = jsonKind("the record of a contest", "snake-contest");
const STANDINGS_FILE = {
  noun: "the standings of a contest",
  start: /^(PARTIAL: | *# +Bot +Points)/,
};
const LOG_FILE = { noun: "a bot's stderr", start: /^=== (Game|No more)/ };
const MAX_RECORD_BYTES = 400 * 2 ** 20;

/** How much of a bot's stderr is kept in its file, in characters. */
const STDERR_KEPT = 4 * 2 ** 20;

/** The contest that a folder holds, if any. Throws an `InputError` if its record can't be read. */
export async function contestIn(dir: string): Promise<Contest | undefined> {
  const path = join(dir, RECORD);
  return await exists(path) ? parseRecord(await readText(path, MAX_RECORD_BYTES), path) : undefined;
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

  /** All that it will write for some games. */
  outputFor(games: readonly Fixture[]): OutputFolder {
    const files = [
      this.#file(RECORD, RECORD_FILE),
      this.#file(STANDINGS, STANDINGS_FILE),
      this.#file(INDEX, INDEX_FILE),
      ...this.#slugs.map((_, bot) => this.#file(this.#logOf(bot), LOG_FILE)),
      ...games.map((game) => this.#file(this.#fileOf(game), REPLAY_FILE)),
    ];
    return { dir: this.#dir, files };
  }

  /** Begins the record. */
  async open(): Promise<void> {
    await this.#file(RECORD, RECORD_FILE).write(formatRecord(this.#contest));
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
    await this.#file(this.#fileOf(result), REPLAY_FILE).write(replay);
    await this.#file(RECORD, RECORD_FILE).append(formatResult(result));
  }

  /** The text of a game's replay. */
  async replayOf(result: Result): Promise<string> {
    const path = this.pathOf(result);
    return await readText(path, MAX_REPLAY_BYTES);
  }

  /** Takes some of a bot's stderr. */
  log(bot: number, text: string, game = 0): void {
    const log = this.#logs[bot];
    if (log.size < STDERR_KEPT) log.byGame.set(game, (log.byGame.get(game) ?? "") + text);
    log.size += text.length;
  }

  /** Forgets what was printed in a game that is to be played again. */
  forgetLog(game: number): void {
    for (const { byGame } of this.#logs) byGame.delete(game);
  }

  /** Writes the standings, the index and the stderr. */
  async close(standings: string): Promise<void> {
    await this.#file(STANDINGS, STANDINGS_FILE).write(`${standings}\n`);
    await this.#file(INDEX, INDEX_FILE).write(
      indexSheet(this.#contest, (result) => this.#fileOf(result)),
    );
    for (const [bot, { byGame, size }] of this.#logs.entries()) {
      const file = this.#file(this.#logOf(bot), LOG_FILE);
      const text = [...byGame].sort(([a], [b]) => a - b).map(([game, said]) => {
        const result = this.#contest.result(game);
        return `=== Game ${game + 1}: ${
          result ? this.#fileOf(result) : "broken off"
        } ===\n${said.trimEnd()}\n`;
      }).join("") + (size > STDERR_KEPT ? "=== No more is kept ===\n" : "");
      if (text) await (this.#isResumed ? file.append(text) : file.write(text));
    }
  }

  #fileOf({ index, seats }: Pick<Result, "index" | "seats">): string {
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

  #file(name: string, kind: FileKind): OutputFile {
    return new OutputFile(join(this.#dir, name), kind);
  }
}
