import type { Documents } from "../remote/documents.ts";
import { Fetched } from "./fetched.ts";

/** How far the player has ever got in the campaign. */
export class Progress {
  readonly #documents: Documents;
  /** The most levels cleared. */
  readonly cleared = new Fetched<number>(async () => {
    const cleared = (await this.#documents.load("progress"))?.cleared;
    return Number.isInteger(cleared) ? Math.max(0, Number(cleared)) : 0;
  });

  constructor(documents: Documents) {
    this.#documents = documents;
  }

  /** Notes that so many levels have been cleared. */
  async reach(cleared: number): Promise<void> {
    await this.cleared.refresh();
    if (cleared <= (this.cleared.value.peek() ?? 0)) return;
    this.#documents.save("progress", { version: 1, cleared });
  }
}
