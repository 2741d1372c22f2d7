import { requestTo } from "../remote/api.ts";
import type { Connection } from "./connection.ts";
import { Fetched } from "./fetched.ts";

/** How far the player has ever got in the campaign. */
export class Progress {
  readonly #connection: Connection;
  /** The most levels cleared. */
  readonly cleared = new Fetched<number>(async () => {
    const stored = await this.#connection.read("GET /api/documents/:name", {
      params: { name: "progress" },
    });
    return Number.isInteger(stored?.cleared) ? Math.max(0, Number(stored?.cleared)) : 0;
  });

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Notes that so many levels have been cleared. The server keeps the highest that it is told. */
  reach(cleared: number): void {
    if (cleared <= (this.cleared.peek() ?? 0)) return;
    this.cleared.set(cleared);
    const input = { params: { name: "progress" }, body: { version: 1, cleared } } as const;
    this.#connection.outbox.post(
      `progress-${cleared}`,
      requestTo("PUT /api/documents/:name", input),
    );
  }
}
