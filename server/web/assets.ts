import { packText, unpackText } from "../../model/base/packing.ts";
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

/** The assets, compressed. Every command reads through the whole bundle, so less is quicker. */
export function packAssets(assets: Assets): Promise<string> {
  return packText(JSON.stringify(assets));
}

/** The reverse. */
export async function unpackAssets(packed: string): Promise<Assets> {
  return JSON.parse((await unpackText(packed))!);
}
