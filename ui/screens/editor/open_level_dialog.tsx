import type { VNode } from "preact";
import { builtInLevel } from "../../../levels/catalog.ts";
import type { Level } from "../../../model/level.ts";
import { formatLevel } from "../../../model/level_writer.ts";
import { useRefreshed } from "../../components/hooks.ts";
import { LevelPicker } from "../../components/level_picker.tsx";
import type { Fetched } from "../../state/fetched.ts";
import type { Needs } from "../../state/stores.ts";
import type { Editing } from "./editor_store.ts";

/** Picks a level to edit. A built-in one is opened as a copy. */
export function OpenLevelDialog(
  props: Needs<"levels" | "settings" | "navigation"> & { editor: Fetched<Editing> },
): VNode {
  const { levels: { list }, settings, navigation } = props, { draft } = props.editor.value.value!;
  useRefreshed(list);
  const open = (level: Level): void => {
    const saved = list.value.peek()?.find((one) => one.level === level);
    const name = builtInLevel(level.name) ? `my ${level.name}` : level.name;
    draft.write(saved?.text ?? formatLevel({ ...level, name }));
    draft.savedAs = saved && level.name;
    navigation.closeDialog();
  };
  return (
    <LevelPicker
      saved={list.value.value}
      problem={list.problem.value}
      chosen={settings.level.value}
      current={draft.level.name}
      onPick={open}
      onClose={() => navigation.closeDialog()}
    />
  );
}
