import * as v from "valibot";
import { adviceOnNames, count, printable } from "../../model/base/text.ts";
import { DEFAULT_NAME } from "../../model/scores/high_scores.ts";
import { found } from "./errors.ts";
import type { StoredKind } from "./kind.ts";
import { hasGivenName, MAX_NAMES, type PlayerNames, withNameChosen } from "./player_names.ts";
import { addTo, type Records } from "./records.ts";
import { bodiless, type Params, taking } from "./route.ts";
import {
  AMOUNT,
  CHANGED_AT,
  DOCUMENT,
  listOf,
  NAME,
  objectOf,
  type StoredDocument,
  TEXT,
  VERSIONED,
} from "./schema.ts";
import { isStale } from "./staleness.ts";

/** For each field of the settings, when it was last changed. */
type ChangeTimes = readonly (readonly [field: string, at: number])[];

/** The times of more fields than this are not kept, so that they always fit a record's head. */
const MAX_TIMES = 30;
const MAX_FIELD_LENGTH = 30;

/** The small things of which there is one each: settings, campaign progress, the last name used. */
export class PreferenceStore {
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  async get(name: "settings" | "progress"): Promise<StoredDocument | undefined> {
    const records = this.#records;
    const record = await records.getWithText([name]);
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
    return this.#records.write(async (batch) => {
      const old = await this.get("progress");
      if (clearedIn(progress) >= clearedIn(old)) {
        batch.put(["progress"], {}, JSON.stringify(progress));
      }
    });
  }

  /** The name that the next score is saved under, and those used before. */
  async player(): Promise<PlayerNames> {
    const { name, recent = [] }: Partial<PlayerNames> =
      (await this.#records.get<PlayerNames>(["last-name"]))?.head ?? {};
    return { name, recent };
  }

  /** Makes a name the last one used, unless another was typed later. */
  rememberName(name: string, at: number): Promise<void> {
    return this.#records.write(async (batch) => {
      const old = await this.#records.get<{ at: number }>(["last-name"]);
      if (isStale(at, old?.head.at)) return;
      batch.put(["last-name"], { ...withNameChosen(await this.player(), name), at }, "");
    });
  }

  /**
   * Adds another store's names, of which the first was in use from `at`. Returns those that there is
   * no room for.
   */
  mergeNames(names: readonly string[], at: number): Promise<string[]> {
    return addTo(this.#records, async (additions) => {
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
    const records = this.#records;
    return {
      times: (await records.get<{ times: ChangeTimes }>(["settings"]))?.head.times ?? [],
      namedAt: (await records.get<{ at: number }>(["last-name"]))?.head.at ?? 0,
    };
  }

  remove(name: "settings" | "progress"): Promise<void> {
    return this.#records.write((batch) => batch.remove([name]));
  }

  #writeSettings(
    at: number,
    merge: (
      old: StoredDocument | undefined,
      times: Map<string, number>,
    ) => [settings: StoredDocument, changed: string[]],
  ): Promise<void> {
    return this.#records.write(async (batch) => {
      const record = await this.#records.get<{ times: ChangeTimes }>(["settings"]);
      const times = new Map(record?.head.times);
      const [settings, changed] = merge(await this.get("settings"), times);
      for (const field of changed) if (field.length <= MAX_FIELD_LENGTH) times.set(field, at);
      batch.put(["settings"], { times: [...times].slice(-MAX_TIMES) }, JSON.stringify(settings));
    });
  }
}

type Needed = { readonly settings: PreferenceStore };

const EXPORTED = objectOf({
  settings: DOCUMENT,
  progress: DOCUMENT,
  names: listOf(NAME, 0, 100),
  times: listOf(v.tuple([TEXT, AMOUNT], "must be a field and a time")),
  namedAt: AMOUNT,
});

/** Settings, campaign progress and the players' names. */
export const SETTINGS: StoredKind<PreferenceStore, Needed, v.InferOutput<typeof EXPORTED>> = {
  Store: PreferenceStore,
  schema: EXPORTED,
  exported: async ({ settings }) => ({
    settings: await settings.get("settings") ?? {},
    progress: await settings.get("progress") ?? {},
    names: (await settings.player()).recent,
    ...await settings.changeTimes(),
  }),
  check(data) {
    const { settings: chosen, progress, names, namedAt, times } = data;
    const timeOf = new Map(times);
    return async ({ settings }) => {
      for (const [field, value] of Object.entries(chosen)) {
        await settings.change({ [field]: value }, timeOf.get(field) ?? 0);
      }
      if (Object.keys(progress).length > 0) await settings.raiseProgress(progress);
      const namesLeftOut = (await settings.mergeNames(names, namedAt)).join(", ");
      const now = await settings.get("settings");
      const older = Object.keys(chosen)
        .filter((field) => JSON.stringify(chosen[field]) !== JSON.stringify(now?.[field])).join(
          ", ",
        );
      return [
        older && printable(`Left out, as they were changed here later: the settings for ${older}.`),
        namesLeftOut && `Left out, for want of room: the names ${namesLeftOut}.`,
        adviceOnNames(names),
      ];
    };
  },
  describe(data) {
    const { settings, progress: { cleared } } = data;
    return [
      typeof cleared === "number" && `${count(cleared, "campaign level")} cleared`,
      Object.keys(settings).length > 0 && "your settings",
    ];
  },
};

/** Their routes. */
export const SETTINGS_ROUTES = {
  "GET /api/documents/:name": bodiless(async ({ settings }: Needed, params) =>
    await settings.get(documentIn(params)) ?? null
  ),
  "PUT /api/documents/:name": taking(
    VERSIONED,
    ({ settings }: Needed, document, params) =>
      documentIn(params) === "progress"
        ? settings.raiseProgress(document)
        : settings.replace(document),
  ),
  "DELETE /api/documents/:name": bodiless(async ({ settings }: Needed, params) => {
    await settings.remove(documentIn(params));
  }),
  "PATCH /api/settings": taking(
    objectOf({ changes: DOCUMENT, at: CHANGED_AT }),
    ({ settings }: Needed, { changes, at }) => settings.change(changes, at),
  ),
  "GET /api/player": bodiless(({ settings }: Needed) => settings.player()),
  "PUT /api/player": taking(
    objectOf({ name: NAME, at: CHANGED_AT }),
    ({ settings }: Needed, { name, at }) => settings.rememberName(name || DEFAULT_NAME, at),
  ),
};

function documentIn({ name }: Params): "settings" | "progress" {
  return found((["settings", "progress"] as const).find((known) => known === name), "document");
}
