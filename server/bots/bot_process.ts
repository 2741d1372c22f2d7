import { within } from "../system/waiting.ts";
import type { BotOptions, Fault } from "./bot.ts";
import {
  awakeAmong,
  endOrphans,
  endProcesses,
  processesTagged,
  signalAll,
  TAG_VARIABLE,
} from "./end_processes.ts";
import { BotClock, type Timed } from "./bot_clock.ts";
import { lastWordsIn } from "./last_words.ts";

/** In characters: the most that it may print unasked, and the most of its stderr that is passed on in a step. */
const MAX_UNASKED = 64 * 1024;
const MAX_STDERR = 64 * 1024;

/** How much of the end of its stderr is searched for a traceback. */
const LAST_WORDS = 100_000;

/** How long it gets to end by itself, and to have its last words read. */
const GRACE_MS = 300;

/** Listing what it has started is slow, so a list does for this long. */
const FAMILY_MS = 1000;

const ENCODER = new TextEncoder();

/** A running program that is asked a line, and answers with one. */
export class BotProcess {
  readonly #child: Deno.ChildProcess;
  readonly #stdin: WritableStreamDefaultWriter<Uint8Array>;
  readonly #tag: string;
  readonly #stderrRead: Promise<void>;
  readonly #endNoted: Promise<void>;
  readonly #cwd: string | undefined;
  readonly #clock: BotClock;
  #isRunning = true;
  /** It and what it has started, while they are stopped. */
  #held: number[] = [];
  #family = { pids: [] as number[], until: 0 };

  #question: ((line: string | undefined) => void) | undefined;
  /** The lines that it has printed, and that have not been taken. */
  #lines: string[] = [];
  #lastWords = "";
  #stderrSinceAsked = 0;
  /** Why it will never answer again, if so. */
  failure: Fault | undefined;

  /** Throws if the program can't be started. */
  constructor([program, ...args]: readonly string[], cwd: string | undefined, options: BotOptions) {
    this.#tag = `${options.tag}-${crypto.randomUUID()}`;
    this.#cwd = cwd;
    const started = new Date();
    const child = this.#child = new Deno.Command(program, {
      args,
      cwd,
      // Otherwise Python goes through a set of strings in another order on each run.
      env: { PYTHONHASHSEED: "0", [TAG_VARIABLE]: this.#tag },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    this.#stdin = child.stdin.getWriter();
    this.#clock = options.timing !== "fair" ? new BotClock() : new BotClock({
      pids: [child.pid],
      whileStill: (action) => this.#whileHeld(action),
      awakePids: () => awakeAmong([child.pid, ...processesTagged(this.#tag)]),
    });
    options.onProcess(child.pid, true);
    child.status.then(() => options.onProcess(child.pid, this.#isRunning = false));
    this.#stderrRead = this.#readStderr(options.onStderr).catch(() => {});
    const stdoutRead = this.#readStdout().catch(() => {}).then(() => true);
    // A child of its own may keep its output open after it has gone.
    const hasGone = child.status.then(async () => {
      if (!await within(GRACE_MS, stdoutRead)) endOrphans(child.pid, started);
    });
    this.#endNoted = Promise.race([stdoutRead, hasGone]).then(() => this.#noteEnd());
  }

  /** Sends a line. Gives the next that it prints, or none after `patience` or once it has failed. */
  async ask(line: string, limit: number, patience: number): Promise<Timed<string | undefined>> {
    if (this.failure) return { took: 0 };
    this.#release();
    this.#stderrSinceAsked = 0;
    this.#lastWords = "";
    return await this.#timed(limit, patience, () => {
      // A program that does not read would hold this write up for ever, so it is not waited for.
      this.#stdin.write(ENCODER.encode(`${line}\n`)).catch(() => {});
      return this.#nextLine();
    });
  }

  /** Gives one more line, if it prints one within a limit. */
  readOn(limit: number): Promise<Timed<string | undefined>> {
    return this.#timed(limit, limit, () => this.#nextLine());
  }

  async #timed(
    limit: number,
    patience: number,
    action: () => Promise<string | undefined>,
  ): Promise<Timed<string | undefined>> {
    const result = await this.#clock.time(action, limit, patience);
    this.#question = undefined;
    // One that has exited is not late, however long its last words take to read.
    if (result.value === undefined && !this.#isRunning) await this.#endNoted;
    return result;
  }

  #nextLine(): Promise<string | undefined> {
    if (this.#lines.length > 0 || this.failure) return Promise.resolve(this.#lines.shift());
    return new Promise((resolve) => this.#question = resolve);
  }

  /** Stops it, and all that it has started, until it is next asked. Windows has no way to. */
  hold(): void {
    if (this.#held.length > 0) return;
    if (performance.now() > this.#family.until) {
      this.#family = { pids: processesTagged(this.#tag), until: performance.now() + FAMILY_MS };
    }
    this.#held = [...this.#family.pids];
    signalAll(this.#held, "SIGSTOP");
  }

  #release(): void {
    if (this.#held.length > 0) signalAll(this.#held.splice(0), "SIGCONT");
  }

  #whileHeld<T>(action: () => T): T {
    this.hold();
    const result = action();
    this.#release();
    return result;
  }

  /** Drops the waiting lines that pass a test, and says whether there were any. */
  dropLines(test: (line: string) => boolean): boolean {
    const { length } = this.#lines;
    if (length > 0) this.#lines = this.#lines.filter((line) => !test(line));
    return this.#lines.length < length;
  }

  /** Ends its input, and says whether it then ends too, and so was waiting for more. */
  async endsWithInput(): Promise<boolean> {
    this.#release();
    this.#stdin.close().catch(() => {});
    return await within(GRACE_MS, this.#child.status) !== undefined;
  }

  /** Kills it, and all that it has started. */
  kill(): void {
    endProcesses(this.#isRunning ? [this.#child.pid] : [], this.#tag);
  }

  /** Ends its input, and kills it if it does not end too. */
  async close(): Promise<void> {
    if (!await this.endsWithInput()) this.kill();
    await within(GRACE_MS, this.#stderrRead);
  }

  #answer(line: string | undefined): void {
    this.#question?.(line);
    this.#question = undefined;
  }

  #fail(failure: Fault): void {
    this.failure ??= failure;
    this.#answer(undefined);
  }

  async #readStdout(): Promise<void> {
    const reader = this.#child.stdout.getReader();
    const decoder = new TextDecoder();
    let pending = "";
    for (let chunk; (chunk = (await reader.read()).value);) {
      const lines = (pending + decoder.decode(chunk)).split("\n");
      pending = lines.pop()!;
      if (this.#question && lines.length > 0) this.#answer(lines.shift());
      this.#lines = this.#lines.concat(lines);
      if (this.#lines.reduce((sum, line) => sum + line.length + 1, pending.length) > MAX_UNASKED) {
        return this.#fail(
          {
            kind: "flood",
            text:
              "flooded its output. It should print one line a step, and send the rest to stderr",
          },
        );
      }
    }
  }

  async #readStderr(pass: (text: string) => void): Promise<void> {
    // Read like stdout, so that what was written before an answer is heard before it.
    const reader = this.#child.stderr.getReader();
    const decoder = new TextDecoder();
    for (let chunk; (chunk = (await reader.read()).value);) {
      const text = decoder.decode(chunk, { stream: true });
      if (this.#stderrSinceAsked < MAX_STDERR) pass(text);
      this.#stderrSinceAsked += text.length;
      this.#lastWords = (this.#lastWords + text).slice(-LAST_WORDS);
    }
  }

  async #noteEnd(): Promise<void> {
    if (this.failure) return;
    const status = await within(GRACE_MS, this.#child.status);
    await within(GRACE_MS, this.#stderrRead);
    const { words, trace } = lastWordsIn(this.#lastWords, this.#cwd);
    this.#fail({ kind: "ended", text: describeEnd(status) + words, trace });
  }
}

/** Whether a process ended with no error of its own. */
export function endedCleanly({ text }: Fault): boolean {
  return text.startsWith(describeEnd({ success: true, code: 0, signal: null }));
}

function describeEnd(status: Deno.CommandStatus | undefined): string {
  if (!status) return "closed its output";
  return status.signal ? `was ended by ${status.signal}` : `exited with code ${status.code}`;
}
