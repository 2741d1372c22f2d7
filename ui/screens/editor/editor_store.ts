import { effect } from "@preact/signals";
import { openLevel } from "../../../model/level.ts";
import { formatLevel } from "../../../model/level_writer.ts";
import { Fetched } from "../../state/fetched.ts";
import type { Needs } from "../../state/stores.ts";
import { Brush } from "./brush.ts";
import { Draft } from "./draft.ts";
import { painted, shapeBetween } from "./level_edits.ts";

/** The level being edited, and the tool in use. */
export interface Editing {
  readonly draft: Draft;
  readonly brush: Brush;
}

/** The text of a new level: a bordered box. */
export function blankText(): string {
  const level = { ...openLevel(24, 18), name: "untitled" };
  return formatLevel(painted(level, shapeBetween("frame", [0, 0], [23, 17]), true));
}

/** The stored draft. It outlasts the editor's screen, so a trial loses neither undo steps nor tool. */
export function createEditorStore(
  { documents, notices }: Needs<"documents" | "notices">,
): Fetched<Editing> {
  return new Fetched(async () => {
    const { text, savedAs } = await documents.load("draft") ?? {};
    const draft = new Draft(
      typeof text === "string" ? text : blankText(),
      typeof savedAs === "string" ? savedAs : undefined,
    );
    let isChange = false;
    effect(() => {
      const stored = { version: 1, text: draft.text, savedAs: draft.savedAs };
      if (isChange) documents.save("draft", stored);
      notices.dismiss("editor");
      isChange = true;
    });
    return { draft, brush: new Brush(draft) };
  });
}
