import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { builtInLevel, DEFAULT_LEVEL } from "../../levels/catalog.ts";
import { levelNamed } from "../../levels/level_names.ts";
import { Wall } from "../../model/game/wall.ts";
import { type Level, nameKey, sameName } from "../../model/levels/level.ts";
import { parseWrittenLevel } from "../../model/levels/text/stored_level.ts";
import { formatLevel } from "../../model/levels/text/writer.ts";
import type { Boot } from "../../server/api/protocol.ts";
import type { LevelList, SavedText } from "../../server/stores/levels.ts";
import type { Api } from "../remote/api.ts";
import { Fetched } from "./fetched.ts";
import type { SettingsStore } from "./settings_store.ts";

/** One of the player's levels. */
interface SavedLevel extends SavedText {
  readonly level: Level;
}

/** A level that came from a file or the command line, with its text as written. */
interface FileLevel {
  readonly level: Level;
  readonly text: string;
}

function unlessPuzzle(level: Level | undefined): Level | undefined {
  return level?.puzzle ? undefined : level;
}

/** The levels besides the built-in ones, and the one that the player last chose. */
export class Levels {
  readonly #api: Api;
  readonly #settings: SettingsStore;
  readonly #chosen: Signal<Level>;
  /** The names that have been among the saved levels since the page was loaded. */
  readonly #everSaved = new Set<string>();
  /** What each level that was renamed here is called now. */
  readonly #renamedTo = new Map<string, string>();
  readonly #file = signal<FileLevel | undefined>(undefined);
  readonly list = new Fetched<{ saved: readonly SavedLevel[]; removed: LevelList["removed"] }>(
    async () => {
      const { saved, removed } = await this.#api.call("GET /api/saved-levels");
      for (const { name } of saved) this.#everSaved.add(nameKey(name));
      return {
        saved: saved.map((one) => ({ ...one, level: parseWrittenLevel(one.text, "untitled") })),
        removed,
      };
    },
  );
  /** The last level that was opened from outside. It stays as it is, whatever is saved by its name. */
  readonly file: ReadonlySignal<FileLevel | undefined> = this.#file;
  readonly chosen: ReadonlySignal<Level> = computed(() => this.latest(this.#chosen.value));

  constructor(boot: Boot, api: Api, settings: SettingsStore) {
    const walls = boot.level.walls.map(({ x1, y1, x2, y2 }) => new Wall(x1, y1, x2, y2));
    const level = { ...boot.level, walls };
    this.#api = api;
    this.#settings = settings;
    this.#chosen = signal(level);
    if (boot.isFileLevel) this.#file.value = { level, text: formatLevel(level) };
  }

  /** What a picker shows besides the built-in levels, or why it can't. Puzzles have their own. */
  get offered(): {
    saved: readonly SavedLevel[] | undefined;
    problem: string | undefined;
    file: Level | undefined;
  } {
    const { value, problem } = this.list;
    const file = this.#file.value?.level;
    return {
      saved: value?.saved.filter(({ level }) => !level.puzzle),
      problem,
      file: unlessPuzzle(file),
    };
  }

  /** Makes a level the chosen one. The page opens on it next time, if it is built in or saved. */
  choose(level: Level): void {
    this.#chosen.value = level;
    this.#settings.change({ level: level.name });
  }

  /** Takes a level that came from a file. */
  openFile(file: FileLevel): void {
    this.#file.value = file;
  }

  /** The level that is saved under a name. */
  named(name: string): SavedLevel | undefined {
    return this.list.value?.saved.find((saved) => sameName(saved.name, name));
  }

  /** The level that a remembered name means, or else the default. */
  called(name: string): Level {
    const { file } = this.offered;
    if (file?.name === name) return file;
    return levelNamed(name, unlessPuzzle(this.named(name)?.level)) ?? builtInLevel(DEFAULT_LEVEL)!;
  }

  /** A level as it is saved now. If it has been deleted: the game's own of that name, or the default. */
  latest(level: Level): Level {
    const { name } = level;
    if (level === this.#file.value?.level) return level;
    const saved = (this.named(name) ?? this.named(this.#renamedTo.get(nameKey(name)) ?? name))
      ?.level;
    if (!this.#everSaved.has(nameKey(name))) return level;
    const shipped = levelNamed(name);
    const isShipped = shipped && formatLevel(shipped) === formatLevel(level);
    return isShipped
      ? level
      : levelNamed(name, unlessPuzzle(saved)) ?? builtInLevel(DEFAULT_LEVEL)!;
  }

  /** Saves over the revision `seen`, 0 being none. With no `seen`, saves over whatever is there. */
  save(text: string, seen?: number): Promise<SavedText> {
    return this.#change(this.#api.call("PUT /api/saved-levels", { body: { text, seen } }));
  }

  /** Deletes a level. If it has only been renamed, what was being played on it follows `newName`. */
  async remove(name: string, newName?: string): Promise<void> {
    if (newName !== undefined) {
      for (const [old, next] of this.#renamedTo) {
        if (sameName(next, name)) this.#renamedTo.set(old, newName);
      }
      this.#renamedTo.set(nameKey(name), newName);
      if (sameName(this.#settings.current.peek().level, name)) {
        this.#settings.change({ level: newName });
      }
    }
    await this.#change(this.#api.call("DELETE /api/levels", { body: { name } }));
  }

  /** Brings back a removed level. */
  restore(id: string): Promise<SavedText> {
    return this.#change(this.#api.call("POST /api/saved-levels/removed/:id", { params: { id } }));
  }

  async #change<T>(request: Promise<T>): Promise<T> {
    const answer = await request;
    await this.list.refresh();
    return answer;
  }
}
