/** Work for one frame, given its time in milliseconds. It says whether it needs another frame. */
type FrameTask = (now: number) => boolean;

/** Runs tasks once a frame, every step before any paint, and asks for no frame while all are idle. */
export class FrameLoop {
  readonly #tasks = { step: new Set<FrameTask>(), paint: new Set<FrameTask>() };
  #isScheduled = false;

  /** Adds a task until the signal aborts. */
  add(stage: "step" | "paint", task: FrameTask, signal: AbortSignal): void {
    this.#tasks[stage].add(task);
    signal.addEventListener("abort", () => this.#tasks[stage].delete(task));
    this.wake();
  }

  /** Asks for a frame. */
  wake(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    requestAnimationFrame((now) => {
      const wishes = [...this.#tasks.step, ...this.#tasks.paint].map((task) => task(now));
      this.#isScheduled = false;
      if (wishes.includes(true)) this.wake();
    });
  }
}
