import { InputError } from "../../../model/base/input_error.ts";
import { playReplay } from "../../../model/replays/playback.ts";
import { replayFromJson } from "../../../model/replays/reader.ts";
import type { StoredGame } from "../../stores/games.ts";
import type { DataStores } from "../../stores/kinds.ts";
import type { StoredDocument } from "../../stores/schema.ts";

/** The id of a game or a draft that was one of these. */
const ID = "unmarked";

/** Database 1 has five documents by name. This is where each of them goes. */
export const DOCUMENTS: Readonly<
  Record<string, (document: StoredDocument, stores: DataStores) => Promise<void>>
> = {
  settings: (document, { settings }) => settings.replace(document),
  progress: (document, { settings }) => settings.raiseProgress(document),
  resume: (document, { games }) =>
    games.save(ID, { ...summaryOf(document), status: "open" }, document),
  async run(document, { games }) {
    // A run is under both names, and that must not make it any less open.
    const open = (await games.list()).find(({ status }) => status === "open");
    if (JSON.stringify(open?.document) === JSON.stringify(document)) return;
    await games.save(ID, { ...summaryOf(document), mode: "campaign", status: "left" }, document);
  },
  draft: (document, { drafts }) =>
    drafts.save(ID, { serial: Date.now(), isClean: false }, document),
};

function summaryOf(document: StoredDocument): Pick<StoredGame, "mode" | "level" | "score"> {
  try {
    const { setup: { mode }, level, score } = playReplay(replayFromJson(document.replay, "replay"));
    return { mode, level: level.name, score };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { mode: "classic", level: "", score: 0 };
  }
}
