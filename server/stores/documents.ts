// Release 1 kept five documents by name, and programs may still ask for them so. Each name is now a
// way into one of the stores, under that store's rule for merging.
import { InputError } from "../../model/base/input_error.ts";
import { playReplay } from "../../model/replays/playback.ts";
import { replayFromJson } from "../../model/replays/reader.ts";
import type { DocumentName, StoredDocument } from "../api/protocol.ts";
import type { DraftStore } from "./drafts.ts";
import type { GameHead, GameStore } from "./games.ts";
import type { SettingsStore } from "./settings.ts";

/** The mark of a game, and the id of a draft, that was written as a document. */
const UNMARKED = "unmarked";

/** One of release 1's documents. */
export interface Document {
  get(): Promise<StoredDocument | undefined>;
  put(document: StoredDocument): Promise<void>;
  remove(): Promise<void>;
}

/** Each document by its name. */
export function documentsOf(
  { settings, games, drafts }: { settings: SettingsStore; games: GameStore; drafts: DraftStore },
): Readonly<Record<DocumentName, Document>> {
  return {
    settings: {
      get: () => settings.get("settings"),
      put: (document) => settings.replace(document),
      remove: () => settings.remove("settings"),
    },
    progress: {
      get: () => settings.get("progress"),
      put: (document) => settings.raiseProgress(document),
      remove: () => settings.remove("progress"),
    },
    resume: {
      get: async () => (await games.list()).find(({ status }) => status === "open")?.document,
      put: (document) => games.save(UNMARKED, { ...summaryOf(document), status: "open" }, document),
      remove: () =>
        games.update((mark, { mode, status }) =>
          mark === UNMARKED && mode !== "campaign" && status === "open" ? undefined : "left"
        ),
    },
    run: {
      get: async () =>
        (await games.list()).find(({ mode, document }) => mode === "campaign" && document)
          ?.document,
      async put(document) {
        // Release 1 writes a run under both names, and that must not make it any less open.
        const open = (await games.list()).find(({ status }) => status === "open");
        if (JSON.stringify(open?.document) === JSON.stringify(document)) return;
        await games.save(
          UNMARKED,
          { ...summaryOf(document), mode: "campaign", status: "left" },
          document,
        );
      },
      remove: () => games.update((_, { mode, status }) => mode === "campaign" ? undefined : status),
    },
    draft: {
      get: async () => (await drafts.list())[0]?.document,
      async put(document) {
        const serial = (await drafts.list()).find(({ id }) => id === UNMARKED)?.serial ?? 0;
        await drafts.save(
          UNMARKED,
          { serial: Math.max(serial + 1, Date.now()), isClean: false },
          document,
        );
      },
      async remove() {
        const [latest] = await drafts.list();
        if (latest) await drafts.remove(latest);
      },
    },
  };
}

function summaryOf(document: StoredDocument): Omit<GameHead, "status"> {
  try {
    const { setup: { mode }, level, score } = playReplay(replayFromJson(document.replay, "replay"));
    return { mode, level: level.name, score };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { mode: "classic", level: "", score: 0 };
  }
}
