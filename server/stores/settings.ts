import {
  hasGivenName,
  MAX_NAMES,
  type PlayerNames,
  type StoredDocument,
  withNameChosen,
} from "../api/protocol.ts";
import type { Collection } from "../database/collection.ts";
import { isStale } from "./staleness.ts";

/** For each field of the settings, when it was last changed. */
type ChangeTimes = readonly (readonly [field: string, at: number])[];

/** The times of more fields than this are not kept, so that they always fit a record's head. */
const MAX_TIMES = 30;
const MAX_FIELD_LENGTH = 30;

/** The small things of which there is one each: settings, campaign progress, the last name used. */
export class SettingsStore {
  readonly #collection: Collection;

  constructor(collection: Collection) {
    this.#collection = collection;
  }

  async get(name: "settings" | "progress"): Promise<StoredDocument | undefined> {
    const { records } = this.#collection;
    const record = await records.withText(await records.get([name]));
    return record && JSON.parse(record.text);
  }

  /** Changes those of some settings that have not been changed since `at`. */
  change(changes: StoredDocument, at: number): Promise<void> {
    return this.#writeSettings(at, (old, times) => {
      const fresh = Object.entries(changes).filter(([field]) => !isStale(at, times.get(field)));
      return [{ version: 1, ...old, ...Object.fromEntries(fresh) }, fresh.map(([field]) => field)];
    });
  }

  /** Replaces all the settings. */
  replace(settings: StoredDocument): Promise<void> {
    return this.#writeSettings(Date.now(), (old) => [
      settings,
      Object.keys(settings).filter((field) =>
        JSON.stringify(settings[field]) !== JSON.stringify(old?.[field])
      ),
    ]);
  }

  /** Stores campaign progress, unless more has been made already. */
  raiseProgress(progress: StoredDocument): Promise<void> {
    const clearedIn = (document?: StoredDocument): number =>
      typeof document?.cleared === "number" ? document.cleared : 0;
    return this.#collection.write(async (batch) => {
      const old = await this.get("progress");
      if (clearedIn(progress) >= clearedIn(old)) {
        batch.put(["progress"], {}, JSON.stringify(progress));
      }
    });
  }

  /** The name that the next score is saved under, and those used before. */
  async player(): Promise<PlayerNames> {
    const { name, recent = name ? [name] : [] }: Partial<PlayerNames> =
      (await this.#collection.records.get<PlayerNames>(["last-name"]))?.head ?? {};
    return { name, recent };
  }

  /** Makes a name the last one used, unless another was typed later. */
  rememberName(name: string, at: number): Promise<void> {
    return this.#collection.write(async (batch) => {
      const old = await this.#collection.records.get<{ at: number }>(["last-name"]);
      if (isStale(at, old?.head.at)) return;
      batch.put(["last-name"], { ...withNameChosen(await this.player(), name), at }, "");
    });
  }

  /**
   * Adds another store's names, of which the first was in use from `at`. Returns those that there is
   * no room for.
   */
  mergeNames(names: readonly string[], at: number): Promise<string[]> {
    return this.#collection.add(async (additions) => {
      if (names.length === 0) return [];
      const own = await this.player();
      const { namedAt } = await this.changeTimes();
      const isTheirs = !hasGivenName(own) ||
        hasGivenName({ recent: names }) && !isStale(at, namedAt);
      const name = isTheirs ? names[0] : own.name!;
      const kept = new Set([name, ...own.recent]);
      const all = [...new Set([...kept, ...names])];
      const recent = all.slice(0, Math.max(kept.size, MAX_NAMES));
      additions.put(["last-name"], { name, recent, at: Math.max(at, namedAt) }, "");
      return all.slice(recent.length);
    });
  }

  /** When each setting, and the player's name, was last changed. */
  async changeTimes(): Promise<{ times: ChangeTimes; namedAt: number }> {
    const { records } = this.#collection;
    return {
      times: (await records.get<{ times: ChangeTimes }>(["settings"]))?.head.times ?? [],
      namedAt: (await records.get<{ at: number }>(["last-name"]))?.head.at ?? 0,
    };
  }

  remove(name: "settings" | "progress"): Promise<void> {
    return this.#collection.write((batch) => Promise.resolve(batch.remove([name])));
  }

  #writeSettings(
    at: number,
    merge: (
      old: StoredDocument | undefined,
      times: Map<string, number>,
    ) => [settings: StoredDocument, changed: string[]],
  ): Promise<void> {
    return this.#collection.write(async (batch) => {
      const record = await this.#collection.records.get<{ times: ChangeTimes }>(["settings"]);
      const times = new Map(record?.head.times);
      const [settings, changed] = merge(await this.get("settings"), times);
      for (const field of changed) if (field.length <= MAX_FIELD_LENGTH) times.set(field, at);
      batch.put(["settings"], { times: [...times].slice(-MAX_TIMES) }, JSON.stringify(settings));
    });
  }
}
