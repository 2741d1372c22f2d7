/** The text of the page's scripts, styles and icon, by the name under which each is served. */
export type Assets = Readonly<Record<string, string>>;

/** Supplies the assets. Only `snake play` calls it. */
export type AssetSource = () => Promise<Assets>;

/** The assets as gzip in base64. Every command reads through the whole bundle, so less is quicker. */
export async function packAssets(assets: Assets): Promise<string> {
  const packed = new Blob([JSON.stringify(assets)]).stream().pipeThrough(
    new CompressionStream("gzip"),
  );
  return btoa(
    Array.from(
      new Uint8Array(await new Response(packed).arrayBuffer()),
      (byte) => String.fromCharCode(byte),
    ).join(""),
  );
}

/** The reverse. */
export function unpackAssets(packed: string): Promise<Assets> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")))
    .json();
}
