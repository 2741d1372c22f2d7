import { type Direction, DIRECTIONS } from "../../model/base/geometry.ts";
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
import type { Program } from "./bot_spec.ts";
import { relativeTo } from "./last_words.ts";
import { inOwnCopy } from "./own_copy.ts";
import { stateLine } from "./state_line.ts";

/** An answer is waited for this long past its limit, so that it is never taken for the next. */
const LATE_MS = 2000;

/** A second move that it prints in this time after its first answer, or after one with two, belongs to that answer. */
const SETTLE_MS = 30;

/** A move is looked for in so many lines of one step. */
const MAX_LINES = 1000;

/** The lines of an answer that are not blank, and the milliseconds until the last. */
interface Printed {
  readonly lines: readonly string[];
  readonly took: number;
}

const SILENT: Fault = {
  kind: "silent",
  text: "never answered. It should flush its output after each line",
};

/** A program that gets a state line a step on stdin, and answers with a direction. */
export class CommandBot implements Bot {
  readonly #program: Program;
  #running: ReturnType<typeof inOwnCopy> | undefined;
  readonly #options: BotOptions;
  #process: BotProcess | undefined;
  /** Whether its last answer had more moves than one. */
  #repeatsMoves = false;
  /** Whether it has let a whole step pass with lines but no move, so that no move is waited for again. */
  #omitsMoves = false;
  #stderr = "";

  constructor(program: Program, options: BotOptions) {
    this.#program = program;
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
    const text = this.#withoutCopy(relativeTo(this.#running?.cwd, this.#stderr));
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
    const longest = limit + (isFirst ? 0 : LATE_MS);
    const patience = timing === "hasty" ? limit : longest;
    // A move that is there before the question is no answer to it.
    this.#repeatsMoves = process.dropLines(isMove) || this.#repeatsMoves;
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
    const answer = await this.#judge(await this.#linesFrom(line, took, longest), isFirst);
    return isFirst ? { ...answer, ms: undefined } : answer;
  }

  /**
   * An answer is the lines up to a move. So one that follows a move always belongs to the next step,
   * whether it comes before that is asked or after.
   */
  async #linesFrom(first: string, took: number, patience: number): Promise<Printed> {
    const lines = [first];
    const until = this.#omitsMoves ? took + SETTLE_MS : patience;
    while (!moveIn(lines.at(-1)!) && took < until && lines.length < MAX_LINES) {
      const more = await this.#process!.readOn(until - took);
      this.#omitsMoves ||= more.value === undefined;
      if (more.value === undefined) break;
      lines.push(more.value);
      took += more.took;
    }
    return { lines: lines.map((line) => line.trim()).filter(Boolean), took };
  }

  async #judge({ lines, took }: Printed, isFirst: boolean): Promise<Answer> {
    const process = this.#process!;
    const limit = this.#options.timeout;
    const move = moveIn(lines.at(-1) ?? "");
    if (!move || isFirst || this.#repeatsMoves) await within(this.#options.settle ?? SETTLE_MS);
    this.#repeatsMoves = process.dropLines((line) => !move || isMove(line)) && !!move;
    if (process.failure && (!move || process.failure.kind === "flood")) {
      return this.#die(process.failure);
    }
    if (took > limit && !isFirst) return { ...late(limit), ms: took };
    const [said = ""] = lines;
    const answer = moveIn(said) && this.#repeatsMoves
      ? faulty(
        "chatter",
        "printed more than one line for a step. It should send the rest to stderr",
      )
      : answerOf(moveIn(said), said, "N, E, S or W", ". Anything else should be printed to stderr");
    return { ...answer, ms: took };
  }

  hold(): void {
    this.#process?.hold();
  }

  async close(): Promise<void> {
    await this.#process?.close();
    this.#passStderr();
    this.#running?.remove();
    this.#process = undefined;
  }

  /** Starts the process, or says why not. */
  #start(): Fault | undefined {
    try {
      this.#running?.remove();
      const { command, cwd } = this.#running = inOwnCopy(this.#program);
      this.#process = new BotProcess(command, cwd, {
        ...this.#options,
        onStderr: (text) => this.#stderr += text,
      });
    } catch (error) {
      const problem = error instanceof Deno.errors.NotFound
        ? "there is no such program, file or built-in player"
        : fileProblem(error);
      return {
        kind: "absent",
        text: `could not be started: "${this.#program.command[0]}": ${problem}`,
      };
    }
  }

  #die(fault: Fault): Answer {
    this.#process!.kill();
    this.#process = undefined;
    const trace = fault.trace && this.#withoutCopy(fault.trace);
    return { fault: { ...fault, text: this.#withoutCopy(fault.text), trace } };
  }

  /** A text with its paths given from the top of the hand-in, if that is a copy which will be gone. */
  #withoutCopy(text: string): string {
    return relativeTo(this.#program.original, relativeTo(this.#running?.copy, text));
  }
}

function isMove(line: string): boolean {
  return moveIn(line) !== undefined;
}

function moveIn(line: string): Direction | undefined {
  const said = line.trim();
  return DIRECTIONS.find((way) => way === said.toUpperCase()) ??
    DIRECTIONS_BY_WORD.get(said.toLowerCase());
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
