import type { Level } from "../../model/level.ts";
import { parseLevel } from "../../model/level_reader.ts";
import { request } from "./api.ts";

/** The levels that the player has saved, each with its text as written. */
export async function loadOwnLevels(): Promise<{ level: Level; text: string }[]> {
  const texts = await request<string[]>("GET", "levels");
  return texts.map((text) => ({ level: parseLevel(text, "level").level, text }));
}
