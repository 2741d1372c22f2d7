import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { sameName } from "../../../model/levels/level.ts";
import { rewriteLevel } from "../../../model/levels/text/rewrite_level.ts";
import { download } from "../../components/files.ts";
import { type Question, QuestionDialog } from "../../components/question.tsx";
import { Refusal } from "../../remote/api.ts";
import type { Needs } from "../../state/stores.ts";
import { blankText, type EditorStore } from "./editor_store.ts";
import { tidied } from "./level_edits.ts";

const CONFLICT = 409;

/** The buttons that move levels between the editor, the saved levels and files. */
export function FileButtons(
  { editor, levels, notices, navigation, connection }:
    & Needs<"connection" | "levels" | "notices" | "navigation">
    & {
      editor: EditorStore;
    },
): VNode {
  const { draft } = editor;
  const { saved } = draft.file.origin.value;
  const question = useSignal<Question | undefined>(undefined);
  const attempt = (action: () => unknown) => (): unknown => notices.attempt(action);

  /** `oldName` is the level to remove once this one is safe. */
  const store = async (seen: number | undefined, oldName?: string): Promise<void> => {
    try {
      await editor.save(seen);
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== CONFLICT) throw error;
      question.value = {
        title: "Replace the saved level?",
        text: `${error.message} If you replace it, you can restore it under Open.`,
        answers: [["Cancel"], ["Replace it", attempt(() => store(undefined, oldName))]],
      };
      return;
    }
    if (oldName !== undefined) await levels.remove(oldName, draft.level.name);
    const place = draft.level.puzzle ? "among the puzzles" : "in the level picker";
    const whereabouts = `"${draft.level.name}" is ${place}`;
    notices.show(
      "editor",
      connection.isTemporary.peek()
        ? { text: `${whereabouts}, but only until Snake ends.`, action: ["Export it", exportFile] }
        : { text: `Saved. ${whereabouts}.` },
    );
  };
  const save = async (): Promise<void> => {
    const { name } = draft.level;
    if (saved && sameName(saved.name, name)) return await store(saved.revision);
    if (!saved || !levels.named(saved.name)) return await store(0);
    question.value = {
      title: "Rename the level?",
      text: `It was saved as "${saved.name}", and is now called "${name}".`,
      answers: [["Keep both", attempt(() => store(0))], [
        "Rename it",
        attempt(() => store(0, saved.name)),
      ]],
    };
  };
  const remove = async (): Promise<void> => {
    const { file } = draft;
    const { name } = saved!;
    await levels.remove(name);
    file.origin.value = {};
    const restore = async (): Promise<void> => {
      await levels.list.refresh();
      const removed = levels.list.peek()?.removed.find((other) => sameName(other.name, name));
      const { revision, text } = await levels.restore(removed?.id ?? "none");
      file.origin.value = { saved: { name, revision }, cleanText: text };
    };
    notices.show("editor", { text: `Deleted "${name}".`, action: ["Restore", attempt(restore)] });
  };
  const exportFile = (): void =>
    download(`${draft.level.name}.txt`, rewriteLevel(draft.text, tidied(draft.level)));
  const button = (label: string, action: () => unknown, disabled = false): VNode => (
    <button type="button" disabled={disabled} onClick={attempt(action)}>{label}</button>
  );
  return (
    <>
      <div class="file-buttons">
        {button("New", () => editor.open(blankText()))}
        {button("Open", () => navigation.open("open-level"))}
        {button("Save", save, !!draft.error || draft.overlongName !== undefined)}
        {button("Delete", remove, !saved || !sameName(saved.name, draft.level.name))}
        {button("Export", exportFile, !!draft.error)}
      </div>
      {question.value && (
        <QuestionDialog
          question={question.value}
          onClose={() => question.value = undefined}
        />
      )}
    </>
  );
}
