import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { localDay } from "../../../model/base/calendar.ts";
import { messageOf } from "../../../model/base/input_error.ts";
import { parseJson } from "../../../model/base/json_text.ts";
import { MAX_EXPORT_BYTES } from "../../../server/api/protocol.ts";
import { chooseFile, download } from "../../components/files.ts";
import { readFile } from "../../input/file_text.ts";
import type { Needs } from "../../state/stores.ts";

/** The way to take everything to another computer, for someone who has no terminal. */
export function YourData({ connection, boot }: Needs<"connection" | "boot">): VNode {
  const [outcome, setOutcome] = useState({
    text: `Scores, levels, settings and all else, as one file. ${boot.whereKept ?? ""}`.trim(),
    isBad: false,
  });
  const attempt = (action: () => Promise<string>): void => {
    setOutcome({ text: "Working…", isBad: false });
    action().then(
      (text) => setOutcome({ text, isBad: false }),
      (error) => setOutcome({ text: messageOf(error), isBad: true }),
    );
  };
  const exportAll = async (): Promise<string> => {
    const name = `snake-${localDay(new Date())}.json`;
    download(name, JSON.stringify(await connection.read("GET /api/data")));
    return `Downloaded as ${name}.`;
  };
  const importFrom = async (file: File): Promise<string> => {
    const body = parseJson(
      await readFile(file, MAX_EXPORT_BYTES),
      file.name,
    );
    const { message } = await connection.read("POST /api/data", { body });
    return connection.isTemporary.peek() ? `${message} It lasts only until Snake ends.` : message;
  };
  return (
    <div class="your-data">
      <button type="button" onClick={() => attempt(exportAll)}>Export</button>
      <button type="button" onClick={() => chooseFile((file) => attempt(() => importFrom(file)))}>
        Import
      </button>
      <p class={outcome.isBad ? "problem" : "lead"} role="status">{outcome.text}</p>
    </div>
  );
}
