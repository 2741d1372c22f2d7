import { Waiter, within } from "../system/waiting.ts";
import type { BotOptions, Fault } from "./bot.ts";
import { endProcesses, TAG_VARIABLE } from "./end_processes.ts";

/** In characters: the most that it may print unasked, and the most of its stderr that is passed on in a step. */
const MAX_UNASKED = 64 * 1024;
const MAX_STDERR = 64 * 1024;

/** How long it gets to end by itself, and to have its last words read. */
const GRACE_MS = 300;

const ENCODER = new TextEncoder();

/** A running program that is asked a line, and answers with one. */
export class BotProcess {
  readonly #child: Deno.ChildProcess;
  readonly #stdin: WritableStreamDefaultWriter<Uint8Array>;
  readonly #tag: string;
  readonly #stderrRead: Promise<void>;
  #isRunning = true;
  readonly #waiter = new Waiter();
  #question: ((line: string | undefined) => void) | undefined;
  #unasked = "";
  #lastWords = "";
  #stderrSinceAsked = 0;
  /** Why it will never answer again, if so. */
  failure: Fault | undefined;

  /** Throws if the program can't be started. */
  constructor([program, ...args]: readonly string[], cwd: string | undefined, options: BotOptions) {
    this.#tag = `${options.tag}-${crypto.randomUUID()}`;
    const child = this.#child = new Deno.Command(program, {
      args,
      cwd,
      env: { [TAG_VARIABLE]: this.#tag },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    this.#stdin = child.stdin.getWriter();
    options.onProcess(child.pid, true);
    child.status.then(() => options.onProcess(child.pid, this.#isRunning = false));
    this.#stderrRead = this.#readStderr(options.onStderr).catch(() => {});
    this.#readStdout().catch(() => {}).then(() => this.#noteEnd());
  }

  /** Sends a line. Gives the next that it prints, or undefined after `ms` or once it has failed. */
  ask(line: string, ms: number): Promise<string | undefined> {
    if (this.failure) return Promise.resolve(undefined);
    this.#stderrSinceAsked = 0;
    // A program that does not read would hold this write up for ever, so it is not waited for.
    this.#stdin.write(ENCODER.encode(`${line}\n`)).catch(() => {});
    return this.#waiter.within(
      ms,
      new Promise<string | undefined>((answer) => this.#question = answer),
    );
  }

  /** What it has printed since the last call while nothing was asked. */
  takeUnasked(): string {
    const text = this.#unasked;
    this.#unasked = "";
    return text;
  }

  /** Ends its input, and says whether it then ends too, and so was waiting for more. */
  async endsWithInput(): Promise<boolean> {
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
      pending += decoder.decode(chunk);
      const end = pending.indexOf("\n");
      const rest = pending.lastIndexOf("\n") + 1;
      const isAsked = end >= 0 && this.#question;
      this.#unasked += pending.slice(isAsked ? end + 1 : 0, rest);
      if (this.#unasked.length + pending.length - rest > MAX_UNASKED) {
        return this.#fail(
          {
            kind: "flood",
            text:
              "flooded its output. It should print one line a step, and send the rest to stderr",
          },
        );
      }
      if (isAsked) this.#answer(pending.slice(0, end));
      pending = pending.slice(rest);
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
      this.#lastWords = (this.#lastWords + text).slice(-1000);
    }
  }

  async #noteEnd(): Promise<void> {
    if (this.failure) return;
    const status = await within(GRACE_MS, this.#child.status);
    await within(GRACE_MS, this.#stderrRead);
    // Python ends a trace with its error, and Java and Node begin one with it.
    const lines = this.#lastWords.trim().split("\n").map((line) => line.trim());
    const words =
      (lines.findLast((line) => /error|exception/i.test(line) && !line.startsWith("at ")) ??
        lines.at(-1)!).slice(0, 160);
    const end = !status
      ? "closed its output"
      : status.signal
      ? `was ended by ${status.signal}`
      : `exited with code ${status.code}`;
    this.#fail({ kind: "ended", text: words ? `${end}, saying "${words}"` : end });
  }
}
