import { DIRECTIONS } from "../../model/base/geometry.ts";
import { grouped } from "../../model/base/text.ts";
import type { GameView } from "../../model/rules/game_manager.ts";
import { fileProblem } from "../system/files.ts";
import { within } from "../system/waiting.ts";
import {
  type Answer,
  answerOf,
  type Bot,
  type BotOptions,
  DEFAULT_START_TIMEOUT,
  DIRECTIONS_BY_WORD,
  type Fault,
  faulty,
  late,
} from "./bot.ts";
import { BotProcess } from "./bot_process.ts";
import { relativeTo } from "./last_words.ts";
import { stateLine } from "./state_line.ts";

/** An answer is waited for this long past its limit, so that it is never taken for the next. */
const LATE_MS = 2000;

/** After a first or a faulty answer, what else it prints in this time belongs to that answer. */
const SETTLE_MS = 30;

const SILENT: Fault = {
  kind: "silent",
  text: "never answered. It should flush its output after each line",
};

/** A program that gets a state line a step on stdin, and answers with a direction. */
export class CommandBot implements Bot {
  readonly #command: readonly string[];
  readonly #cwd: string | undefined;
  readonly #options: BotOptions;
  #process: BotProcess | undefined;
  /** Whether its last answer had more lines than one. */
  #isTalkative = false;
  #stderr = "";

  constructor({ command, cwd }: { command: readonly string[]; cwd?: string }, options: BotOptions) {
    this.#cwd = cwd;
    this.#command = command;
    this.#options = options;
  }

  async ask(game: GameView, seat: number): Promise<Answer> {
    const answer = await this.#ask(game, seat);
    if (this.#stderr === "") return answer;
    // The rest of what it wrote before its answer may still be in the pipe.
    await within(0);
    return { ...answer, stderr: this.#passStderr() };
  }

  /** It is passed on a step at a time, so that a line written in pieces stays one line. */
  #passStderr(): string {
    const text = relativeTo(this.#cwd, this.#stderr);
    this.#stderr = "";
    if (text) this.#options.onStderr(text);
    return text;
  }

  async #ask(game: GameView, seat: number): Promise<Answer> {
    const isFirst = !this.#process;
    const refusal = isFirst && this.#start();
    if (refusal) return { fault: refusal };
    const process = this.#process!;
    const { timeout, startTimeout = DEFAULT_START_TIMEOUT, timing } = this.#options;
    const limit = timeout + (isFirst ? startTimeout : 0);
    const patience = limit + (isFirst || timing === "hasty" ? 0 : LATE_MS);
    const { value: line, took } = await process.ask(stateLine(game, seat), limit, patience);
    if (line === undefined && isFirst && !process.failure) {
      return this.#die(await whySilent(process, limit));
    }
    if (line === undefined) {
      return this.#die(
        process.failure ??
          { kind: "hung", text: `hung: it gave no answer in ${grouped(patience)} ms` },
      );
    }
    const answer = await this.#judge(line.trim(), isFirst, took);
    return isFirst ? answer : { ...answer, ms: took };
  }

  async #judge(said: string, isFirst: boolean, took: number): Promise<Answer> {
    const process = this.#process!;
    const limit = this.#options.timeout;
    const move = DIRECTIONS.find((way) => way === said.toUpperCase()) ??
      DIRECTIONS_BY_WORD.get(said.toLowerCase());
    let unasked = process.takeUnasked();
    if (!move || unasked || isFirst || this.#isTalkative) {
      await within(this.#options.settle ?? SETTLE_MS);
      unasked += process.takeUnasked();
    }
    this.#isTalkative = unasked !== "";
    if (process.failure?.kind === "flood") return this.#die(process.failure);
    if (took > limit && !isFirst) {
      return late(limit);
    }
    if (move && unasked.trim()) {
      return faulty(
        "chatter",
        "printed more than one line for a step. It should send the rest to stderr",
      );
    }
    return answerOf(move, said, "N, E, S or W", ". Anything else should be printed to stderr");
  }

  hold(): void {
    this.#process?.hold();
  }

  async close(): Promise<void> {
    await this.#process?.close();
    this.#passStderr();
    this.#process = undefined;
  }

  /** Starts the process, or says why not. */
  #start(): Fault | undefined {
    try {
      this.#process = new BotProcess(this.#command, this.#cwd, {
        ...this.#options,
        onStderr: (text) => this.#stderr += text,
      });
    } catch (error) {
      const problem = error instanceof Deno.errors.NotFound
        ? "there is no such program, file or built-in player"
        : fileProblem(error);
      return {
        kind: "absent",
        text: `could not be started: "${this.#command[0]}": ${problem}`,
      };
    }
  }

  #die(fault: Fault): Answer {
    this.#process!.kill();
    this.#process = undefined;
    return { fault };
  }
}

/** One that ends with its input had read its line, and so had started. */
async function whySilent(process: BotProcess, limit: number): Promise<Fault> {
  if (await process.endsWithInput()) return SILENT;
  return {
    kind: "silent",
    text: `had not answered ${
      grouped(limit)
    } ms after it was started. --start-timeout MS gives it longer`,
  };
}
