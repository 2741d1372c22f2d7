import type { VNode } from "preact";
import { sameName } from "../../../model/level.ts";
import { formatLevel } from "../../../model/level_writer.ts";
import { download } from "../../components/files.ts";
import type { Needs } from "../../state/stores.ts";
import type { Draft } from "./draft.ts";
import { blankText } from "./editor_store.ts";
import { tidied } from "./level_edits.ts";

/** The buttons that move levels between the editor, the saved levels and files. */
export function FileButtons(
  { draft, levels, notices, navigation }: Needs<"levels" | "notices" | "navigation"> & {
    draft: Draft;
  },
): VNode {
  const { name } = draft.level, isSaved = sameName(draft.savedAs ?? "", name);
  const startNew = (): void => {
    draft.write(blankText());
    draft.savedAs = undefined;
  };
  const store = async (): Promise<void> => {
    await levels.save(draft.text);
    draft.savedAs = name;
    notices.show("editor", { text: `Saved. "${name}" is in the level picker.` });
  };
  const save = async (): Promise<void> => {
    if (isSaved || await levels.textOf(name) === undefined) return await store();
    const text = `You already have a level called "${name}".`;
    notices.show("editor", { text, action: ["Replace it", () => notices.attempt(store)] });
  };
  const remove = async (): Promise<void> => {
    await levels.remove(name);
    draft.savedAs = undefined;
    notices.show("editor", { text: `Deleted "${name}". Save to bring it back.` });
  };
  const exportFile = (): void => download(`${name}.txt`, formatLevel(tidied(draft.level)));
  const button = (label: string, action: () => unknown, disabled = false): VNode => (
    <button
      type="button"
      disabled={disabled}
      onClick={() => notices.attempt(action)}
    >
      {label}
    </button>
  );
  return (
    <div class="file-buttons">
      {button("New", startNew)}
      {button("Open", () => navigation.open("open-level"))}
      {button("Save", save, !!draft.error)}
      {button("Delete", remove, !isSaved)}
      {button("Export", exportFile, !!draft.error)}
    </div>
  );
}
