/** Resolves with a promise, or with undefined if that takes too long. */
export function within<T>(ms: number, promise?: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    promise?.then((value) => (clearTimeout(timer), resolve(value)));
  });
}

/**
 * The same as {@linkcode within}, for one thing after another, thousands of times a second. One timer
 * serves them all: setting one for each would cost as much as a bot's answer.
 */
export class Waiter {
  #waiting: { deadline: number; giveUp(): void } | undefined;
  #timer: { id: number; due: number } | undefined;

  /** Resolves with a promise, or with undefined if that takes too long. */
  within<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
    return new Promise((resolve) => {
      this.#waiting = { deadline: performance.now() + ms, giveUp: () => resolve(undefined) };
      this.#arm(this.#waiting.deadline);
      promise.then(resolve);
    });
  }

  #arm(due: number): void {
    if (this.#timer && this.#timer.due <= due) return;
    clearTimeout(this.#timer?.id);
    this.#timer = {
      id: Number(setTimeout(() => this.#check(), Math.max(0, due - performance.now()))),
      due,
    };
    Deno.unrefTimer(this.#timer.id);
  }

  #check(): void {
    const { deadline, giveUp } = this.#waiting!;
    this.#timer = undefined;
    if (performance.now() < deadline) this.#arm(deadline);
    else giveUp();
  }
}
