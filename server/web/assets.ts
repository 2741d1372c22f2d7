import type { Boot } from "../api/protocol.ts";

/** The text of the page's scripts, styles and icon, by the name under which each is served. */
export type Assets = Readonly<Record<string, string>>;

/** The page, as a server needs it. */
export interface Page {
  readonly assets: Assets;
  /** Its HTML. */
  render(boot: Boot): string;
  /** The whole game as one HTML file. */
  file(): Promise<string>;
}

/** Supplies the page. Only a command that serves it calls this. */
export type PageSource = () => Promise<Page>;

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
