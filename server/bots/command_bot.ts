import type { GameView } from "../../model/game_manager.ts";
import { DIRECTIONS } from "../../model/geometry.ts";
import { grouped } from "../../model/text.ts";
import { fileProblem } from "../system/files.ts";
import { type Answer, answerOf, type Bot, type BotOptions, type Fault, faulty } from "./bot.ts";
import { BotProcess, within } from "./bot_process.ts";
import { stateLine } from "./state_line.ts";

/** What a process's first answer may take on top of the limit: time for a JVM to start and compile. */
const START_MS = 8000;

/** An answer is waited for this long past its limit, so that it is never taken for the next. */
const LATE_MS = 2000;

/** After a first or a faulty answer, what else it prints in this time belongs to that answer. */
const SETTLE_MS = 30;

const SILENT: Fault = {
  kind: "silent",
  text: "never answered. It should flush its output after each line",
};

/** The commands that have stayed silent at a start, and how often. This thread gives up at two. */
const silentStarts = new Map<string, number>();

/** A program that gets a state line a step on stdin, and answers with a direction. */
export class CommandBot implements Bot {
  readonly #command: readonly string[];
  readonly #options: BotOptions;
  #process: BotProcess | undefined;
  /** Whether its last answer had more lines than one. */
  #isTalkative = false;

  constructor(command: readonly string[], options: BotOptions) {
    this.#command = command;
    this.#options = options;
  }

  async ask(game: GameView, seat: number): Promise<Answer> {
    const isFirst = !this.#process, refusal = isFirst && this.#start();
    if (refusal) return { fault: refusal };
    const process = this.#process!, limit = this.#options.timeout + (isFirst ? START_MS : 0);
    const patience = limit + (isFirst ? 0 : LATE_MS), asked = performance.now();
    const line = await process.ask(stateLine(game, seat), patience),
      took = performance.now() - asked;
    if (isFirst) this.#noteStart(line === undefined && !process.failure);
    if (line === undefined) {
      return this.#die(
        process.failure ??
          (isFirst
            ? SILENT
            : { kind: "hung", text: `hung: it gave no answer in ${grouped(patience)} ms` }),
      );
    }
    const said = line.trim(), move = DIRECTIONS.find((way) => way === said.toUpperCase());
    let unasked = process.takeUnasked();
    if (!move || unasked || isFirst || this.#isTalkative) {
      await within(this.#options.settle ?? SETTLE_MS);
      unasked += process.takeUnasked();
    }
    this.#isTalkative = unasked !== "";
    if (process.failure?.kind === "flood") return this.#die(process.failure);
    if (took > limit && !isFirst) {
      return faulty("late", `answered too late: the limit is ${grouped(limit)} ms`);
    }
    if (move && unasked.trim()) {
      return faulty(
        "chatter",
        "printed more than one line for a step. It should send the rest to stderr",
      );
    }
    return answerOf(move, said, "N, E, S or W");
  }

  async close(): Promise<void> {
    await this.#process?.close();
    this.#process = undefined;
  }

  /** Starts the process, or says why not. */
  #start(): Fault | undefined {
    if ((silentStarts.get(this.#key) ?? 0) >= 2) return SILENT;
    try {
      this.#process = new BotProcess(this.#command, this.#options);
    } catch (error) {
      const problem = error instanceof Deno.errors.NotFound
        ? "there is no such program"
        : fileProblem(error);
      const hint = /\.(py|java|js)$/.test(this.#command[0])
        ? '. Give the whole command, as in "python3 bot.py"'
        : "";
      return {
        kind: "absent",
        text: `could not be started: "${this.#command[0]}": ${problem}${hint}`,
      };
    }
  }

  get #key(): string {
    return this.#command.join("\0");
  }

  /** One that has ever answered is always given another chance. */
  #noteStart(wasSilent: boolean): void {
    silentStarts.set(this.#key, wasSilent ? (silentStarts.get(this.#key) ?? 0) + 1 : -Infinity);
  }

  #die(fault: Fault): Answer {
    this.#process!.kill();
    this.#process = undefined;
    return { fault };
  }
}
