import { Fields } from "../../model/json.ts";
import type { Match } from "../../model/match.ts";
import { playReplay } from "../../model/playback.ts";
import { replayFromJson } from "../../model/replay_reader.ts";
import type { DocumentName } from "../protocol.ts";
import { loadDocument } from "./documents.ts";
import type { Shell } from "../shell.ts";

const SOURCE = "The unfinished game";

/** The unfinished match in a document, played up to where it was left, with its game's options. */
export async function loadUnfinished(
  shell: Shell,
  name: DocumentName,
): Promise<[Match, unknown] | undefined> {
  const stored = await loadDocument(shell.outbox, name);
  if (!stored) return undefined;
  new Fields(stored, SOURCE).expectVersion("version", 1);
  return [playReplay(replayFromJson(stored.replay, SOURCE), SOURCE), stored.options];
}
