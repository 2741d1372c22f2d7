import { builtInLevel, DEFAULT_LEVEL } from "../../levels/catalog.ts";
import { levelNamed } from "../../levels/level_names.ts";
import { fingerprint } from "../../model/base/fingerprint.ts";
import type { Level } from "../../model/levels/level.ts";
import { parseLevel } from "../../model/levels/text/reader.ts";
import { parseWrittenLevel } from "../../model/levels/text/stored_level.ts";
import { formatLevel } from "../../model/levels/text/writer.ts";
import type { DataStores } from "../stores/kinds.ts";
import { type Boot, type Launch, seedFor } from "./protocol.ts";

/** What a page starts with, as far as the stores and the launch decide it. */
export async function bootFrom(stores: DataStores, launch: Launch): Promise<Boot> {
  const levelCalled = async (name: string): Promise<Level | undefined> => {
    const saved = await stores.levels.get(name);
    const level = saved && parseWrittenLevel(saved.text, "untitled");
    return levelNamed(name, level?.puzzle ? undefined : level);
  };
  const settings = await stores.settings.get("settings");
  const last = typeof settings?.level === "string" ? await levelCalled(settings.level) : undefined;
  const named = launch.level === undefined ? undefined : parseLevel(launch.level, "level").level;
  const asked = named?.puzzle ? undefined : named;
  const namesake = asked && await levelCalled(asked.name);
  return {
    launch,
    level: asked ?? last ?? builtInLevel(DEFAULT_LEVEL)!,
    isFileLevel: asked !== undefined && (!namesake || formatLevel(namesake) !== formatLevel(asked)),
    replayId: launch.replay && await fingerprint(launch.replay),
    isPuzzle: named?.puzzle && true,
    seed: seedFor(launch),
    settings,
    player: await stores.settings.player(),
    notices: [],
  };
}
