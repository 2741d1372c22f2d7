import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { count } from "../../../model/base/text.ts";
import type { Level } from "../../../model/levels/level.ts";
import { formatLevel } from "../../../model/levels/text/writer.ts";
import type { StoredDraft } from "../../../server/stores/drafts.ts";
import { useRefreshed } from "../../components/hooks.ts";
import { type Item, ItemList } from "../../components/item_list.tsx";
import { LevelPicker } from "../../components/level_picker.tsx";
import { Thumbnail, usePalettes } from "../../components/thumbnail.tsx";
import type { Needs } from "../../state/stores.ts";
import { Draft } from "./draft.ts";
import { type EditorStore, textsOf } from "./editor_store.ts";

/** Every save leaves a version, so only the latest are listed at first. */
const VERSIONS_SHOWN = 5;

/** Picks a level or an unsaved draft to edit, or restores a deleted level. */
export function OpenLevelDialog(
  { editor, levels, navigation, notices }: Needs<"levels" | "navigation" | "notices"> & {
    editor: EditorStore;
  },
): VNode {
  const { list } = levels;
  const { file: own, level: current } = editor.draft;
  const file = levels.file.value;
  const hasArrived = ![useRefreshed(list), useRefreshed(editor.drafts)].includes(false);
  /** Drafts that were discarded here stay listed until the window closes, so that it can be undone. */
  const discarded = useSignal<readonly { draft: StoredDraft; undo(): void }[]>([]);
  const shown = useSignal(VERSIONS_SHOWN);
  const palettes = usePalettes();
  const close = (): void => navigation.closeDialog();

  const open = (level: Level): void => {
    const saved = list.peek()?.saved.find((one) => one.level === level);
    const copy = formatLevel({ ...level, name: `my ${level.name}` });
    editor.open(saved?.text ?? (level === file?.level ? file.text : copy), saved);
    close();
  };
  const parsed = useRef(new Map<string, Level>()).current;
  const levelIn = (text: string): Level => {
    if (!parsed.has(text)) parsed.set(text, new Draft(text).level);
    return parsed.get(text)!;
  };
  const itemOf = (draft: StoredDraft): Item => {
    const gone = discarded.value.find((other) => other.draft.id === draft.id);
    const undo = (): void => {
      gone?.undo();
      discarded.value = discarded.value.filter((other) => other !== gone);
    };
    const discard = (): unknown =>
      discarded.value = [...discarded.value, { draft, undo: editor.discard(draft) }];
    const { text, lastGood } = textsOf(draft.document);
    const level = levelIn(lastGood ?? text);
    return {
      key: draft.id,
      name: level.name,
      detail: gone ? "Discarded" : detailOf(level),
      date: draft.date,
      actions: gone
        ? [["Undo", undo]]
        : [["Edit", () => (editor.carryOn(draft), close())], ["Discard", discard]],
    };
  };
  const known = [...editor.drafts.value ?? [], ...discarded.value.map(({ draft }) => draft)];
  const drafts = [...new Map(known.map((draft) => [draft.id, draft])).values()]
    .filter(({ id, isClean }) =>
      !isClean && id !== own.id && (own.serial > 0 || id !== own.replaces?.id)
    )
    .sort((a, b) => b.date.localeCompare(a.date)).map(itemOf);
  const allRemoved = list.value?.removed ?? [];
  const removed = allRemoved.slice(0, shown.value).map(({ id, name, text, date }): Item => {
    const level = levelIn(text);
    return {
      key: id,
      name,
      detail: detailOf(level),
      picture: <Thumbnail level={level} palettes={palettes} />,
      date,
      actions: [["Restore", () => notices.attempt(() => levels.restore(id))]],
    };
  });
  const hasItems = drafts.length + removed.length > 0;
  return (
    <LevelPicker
      saved={hasArrived ? list.value?.saved : undefined}
      problem={hasArrived ? list.problem : undefined}
      file={file?.level}
      current={drafts.length > 0 ? undefined : current}
      onPick={open}
      onClose={close}
    >
      {hasItems && (
        <>
          <ItemList title="Unsaved" items={drafts} />
          <ItemList title="Deleted or replaced" items={removed} />
          {allRemoved.length > removed.length && (
            <button
              type="button"
              onClick={() => shown.value += 4 * VERSIONS_SHOWN}
            >
              Show earlier ones
            </button>
          )}
        </>
      )}
    </LevelPicker>
  );
}

function detailOf({ width, height, walls }: Level): string {
  return `${width} × ${height}, ${count(walls.length, "wall")}`;
}
