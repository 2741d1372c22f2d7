import { cleanName } from "../../model/base/text.ts";
import { DEFAULT_NAME } from "../../model/scores/high_scores.ts";
import type { Boot } from "../../server/api/protocol.ts";
import {
  hasGivenName,
  type PlayerNames,
  withNameChosen,
} from "../../server/stores/player_names.ts";
import { requestTo } from "../remote/api.ts";
import type { Connection } from "./connection.ts";
import { Fetched } from "./fetched.ts";

/** Who is playing, and who has. */
export class PlayerName {
  readonly #connection: Connection;
  readonly stored = new Fetched<PlayerNames>(() => this.#connection.read("GET /api/player"));

  /** Whether the field for the first name is showing. */
  isAsked = false;

  constructor({ player }: Boot, connection: Connection) {
    this.#connection = connection;
    this.stored.set(player);
  }

  /** What scores are saved under. */
  get name(): string {
    return this.stored.value!.name ?? DEFAULT_NAME;
  }

  /** Whether a name has been given or declined. */
  get isSettled(): boolean {
    return this.stored.value!.name !== undefined;
  }

  /** The name in use, unless nobody has typed one yet. */
  get given(): string | undefined {
    return hasGivenName(this.stored.value!) ? this.name : undefined;
  }

  /** Gives later scores a name. */
  choose(typed: string): void {
    const name = cleanName(typed) || DEFAULT_NAME;
    const body = { name, at: Date.now() };
    this.stored.set(withNameChosen(this.stored.peek()!, name));
    this.#connection.outbox.post("player", requestTo("PUT /api/player", { body }));
  }
}
