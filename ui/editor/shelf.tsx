import type { VNode } from "preact";
import { builtInLevel } from "../../levels/catalog.ts";
import { type Level, openLevel, sameName } from "../../model/level.ts";
import { formatLevel } from "../../model/level_writer.ts";
import { request } from "../remote/api.ts";
import { loadOwnLevels } from "../remote/levels.ts";
import { download } from "../screens/files.ts";
import { openLevelPicker } from "../screens/level_picker.tsx";
import type { Shell } from "../shell.ts";
import type { Draft } from "./draft.ts";
import { painted, shapeBetween, tidied } from "./sketch.ts";

/** The text of a new level: a bordered box. */
export function blankText(): string {
  const level = { ...openLevel(24, 18), name: "untitled" };
  return formatLevel(painted(level, shapeBetween("frame", [0, 0], [23, 17]), true));
}

/** The buttons that move levels between the editor, the saved levels and files. */
export function Shelf({ shell, draft }: { shell: Shell; draft: Draft }): VNode {
  const { name } = draft.level, isSaved = sameName(draft.savedAs ?? "", name);
  const settle = (savedAs: string | undefined, text?: string): void => {
    draft.savedAs = savedAs;
    shell.notify("editor", text ? { text } : undefined);
  };
  const load = async (level: Level): Promise<void> => {
    const own = await savedText(level.name);
    draft.write(
      own ?? formatLevel(builtInLevel(level.name) ? { ...level, name: `my ${level.name}` } : level),
    );
    settle(own && level.name);
    shell.showDialog(undefined);
  };
  const store = async (): Promise<void> => {
    await request("PUT", "levels", { text: draft.text });
    settle(name, `Saved. "${name}" is in the level picker.`);
  };
  const save = async (): Promise<void> => {
    if (isSaved || await savedText(name) === undefined) return await store();
    const text = `You already have a level called "${name}".`;
    shell.notify("editor", { text, action: ["Replace it", () => shell.attempt(store)] });
  };
  const remove = async (): Promise<void> => {
    await request("DELETE", "levels", { name });
    settle(undefined, `Deleted "${name}". Save to bring it back.`);
  };
  const button = (label: string, action: () => unknown, disabled = false): VNode => (
    <button
      type="button"
      disabled={disabled}
      onClick={() => shell.attempt(action)}
    >
      {label}
    </button>
  );
  return (
    <div class="shelf">
      {button("New", () => (draft.write(blankText()), settle(undefined)))}
      {button("Open", () =>
        openLevelPicker(shell, (level) => shell.attempt(() => load(level)), name))}
      {button("Save", save, !!draft.error)}
      {button("Delete", remove, !isSaved)}
      {button("Export", () =>
        download(`${name}.txt`, formatLevel(tidied(draft.level))), !!draft.error)}
    </div>
  );
}

async function savedText(name: string): Promise<string | undefined> {
  return (await loadOwnLevels()).find(({ level }) => sameName(level.name, name))?.text;
}
