import { join } from "@std/path";

/**
 * Makes writers to a data folder take turns, within this process and across processes. The system
 * frees the lock of a process that dies.
 */
export class FolderLock {
  readonly #file: Deno.FsFile | undefined;
  #last: Promise<unknown> = Promise.resolve();

  /** With no folder, only this process takes turns. */
  constructor(dir?: string) {
    this.#file = dir === undefined
      ? undefined
      : Deno.openSync(join(dir, "snake.lock"), { create: true, read: true, write: true });
  }

  /** Runs an action once the lock is held. The action must not ask for the lock again. */
  run<T>(action: () => Promise<T>): Promise<T> {
    const turn = this.#last.then(async () => {
      await this.#file?.lock(true);
      try {
        return await action();
      } finally {
        // Wine frees the lock and then reports a failure, which must not undo what was done.
        await this.#file?.unlock().catch(() => {});
      }
    });
    this.#last = turn.catch(() => {});
    return turn;
  }

  /** Waits for the actions already asked for, and closes the file. */
  async close(): Promise<void> {
    await this.#last;
    this.#file?.close();
  }
}
