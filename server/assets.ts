/** The page's scripts, styles and icon. */
export interface Assets {
  /** Each file's text, by the name under which it is served. */
  readonly files: Readonly<Record<string, string>>;
  /** The scripts that the first screen needs besides `client.js`, to be fetched alongside it. */
  readonly preload: readonly string[];
}

/** Supplies the assets. Only `snake play` calls it. */
export type AssetSource = () => Promise<Assets>;
