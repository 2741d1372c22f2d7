/** The part of `localStorage` and `sessionStorage` that the page uses. */
export type StorageArea = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/** JSON values under a prefix in a browser's storage, which may be full or switched off. */
export class BrowserStorage {
  readonly #area: () => StorageArea;
  readonly #prefix: string;

  /** `area` is a function, since even naming a storage that is switched off throws. */
  constructor(area: () => StorageArea, prefix: string) {
    this.#area = area;
    this.#prefix = prefix;
  }

  keys(): string[] {
    const all = this.#attempt((area) =>
      Array.from({ length: area.length }, (_, i) => area.key(i)!)
    );
    return (all ?? []).filter((key) => key.startsWith(this.#prefix)).map((key) =>
      key.slice(this.#prefix.length)
    );
  }

  get<T>(key: string): T | undefined {
    return this.#attempt((area) =>
      JSON.parse(area.getItem(this.#prefix + key) ?? "null") ?? undefined
    );
  }

  /** Undefined removes it. */
  set(key: string, value: unknown): void {
    this.#attempt((area) => area.removeItem(this.#prefix + key));
    if (value !== undefined) {
      this.#attempt((area) => area.setItem(this.#prefix + key, JSON.stringify(value)));
    }
  }

  #attempt<T>(action: (area: StorageArea) => T): T | undefined {
    try {
      return action(this.#area());
    } catch {
      return undefined;
    }
  }
}
