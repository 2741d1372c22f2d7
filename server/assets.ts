/** The text of the page's scripts, styles and icon, by the name under which each is served. */
export type Assets = Readonly<Record<string, string>>;

/** Supplies the assets. Only `snake play` calls it. */
export type AssetSource = () => Promise<Assets>;
