import { type Level, sameName } from "../../model/level.ts";
import { parseLevel } from "../../model/level_reader.ts";
import type { Api } from "../remote/api.ts";
import { Fetched } from "./fetched.ts";

/** One of the player's levels, with its text as written. */
export interface SavedLevel {
  readonly level: Level;
  readonly text: string;
}

/** The levels that the player has saved. */
export class SavedLevels {
  readonly #api: Api;
  readonly list = new Fetched<readonly SavedLevel[]>(() => this.#load());

  constructor(api: Api) {
    this.#api = api;
  }

  /** The text that is saved under a name just now. */
  async textOf(name: string): Promise<string | undefined> {
    return (await this.#load()).find(({ level }) => sameName(level.name, name))?.text;
  }

  async save(text: string): Promise<void> {
    await this.#api.call("PUT /api/levels", { body: { text } });
  }

  async remove(name: string): Promise<void> {
    await this.#api.call("DELETE /api/levels", { body: { name } });
  }

  async #load(): Promise<SavedLevel[]> {
    const texts = await this.#api.call("GET /api/levels");
    return texts.map((text) => ({ level: parseLevel(text, "level").level, text }));
  }
}
