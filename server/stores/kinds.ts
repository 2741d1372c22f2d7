import { join } from "@std/path";
import type { CollectionName } from "../api/protocol.ts";
import { Collection, type Folder } from "../database/collection.ts";
import { Journal } from "../database/journal.ts";
import { documentsOf } from "./documents.ts";
import { DraftStore } from "./drafts.ts";
import { GameStore } from "./games.ts";
import { LevelStore } from "./levels.ts";
import { PuzzleStore } from "./puzzles.ts";
import { ScoreStore } from "./scores/score_store.ts";
import { SettingsStore } from "./settings.ts";

/** Each kind of stored thing, and the collections that hold them. */
export interface Stores {
  readonly collections: Readonly<Record<CollectionName, Collection>>;
  readonly scores: ScoreStore;
  readonly levels: LevelStore;
  readonly games: GameStore;
  readonly puzzles: PuzzleStore;
  readonly drafts: DraftStore;
  readonly settings: SettingsStore;
  readonly documents: ReturnType<typeof documentsOf>;
}

/** The stores of a database, with their journals in a folder of backups if there is one. */
export function createStores(folder: Folder, backups: string | undefined): Stores {
  const collection = (name: CollectionName): Collection =>
    new Collection(name, folder, backups ? new Journal(join(backups, `${name}.jsonl`)) : undefined);
  const collections = {
    scores: collection("scores"),
    levels: collection("levels"),
    games: collection("games"),
    puzzles: collection("puzzles"),
    drafts: collection("drafts"),
    settings: collection("settings"),
  };
  const stores = {
    scores: new ScoreStore(collections.scores),
    levels: new LevelStore(collections.levels),
    games: new GameStore(collections.games),
    puzzles: new PuzzleStore(collections.puzzles),
    drafts: new DraftStore(collections.drafts),
    settings: new SettingsStore(collections.settings),
  };
  return { ...stores, collections, documents: documentsOf(stores) };
}
