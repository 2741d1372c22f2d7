import { type Signal, signal } from "@preact/signals";
import type { AnswerOf, Route } from "../../server/api/protocol.ts";
import type { Api, InputOf } from "../remote/api.ts";
import type { Outbox } from "../remote/outbox.ts";
import type { Pushes } from "../remote/tab_socket.ts";

/** The way to the server for things that are both read and written through the outbox. */
export class Connection {
  /** Whether what the server stores will be gone when it ends. */
  readonly isTemporary: Signal<boolean> = signal(false);

  constructor(readonly api: Api, readonly outbox: Outbox, readonly socket: Pushes) {}

  /** Sends the waiting writes first, so that the answer includes them. */
  async read<R extends Route>(route: R, ...input: InputOf<R>): Promise<AnswerOf<R>> {
    await this.outbox.flush();
    return await this.api.call(route, ...input);
  }
}
