import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useAbortableEffect } from "../../components/hooks.ts";
import { IconButton } from "../../components/icon.tsx";
import { isDialogOpen } from "../../input/keyboard.ts";
import { trial } from "../../modes/classic.ts";
import type { Fetched } from "../../state/fetched.ts";
import type { Needs } from "../../state/stores.ts";
import { EditorBoard } from "./editor_board.tsx";
import type { Editing } from "./editor_store.ts";
import { FileButtons } from "./file_buttons.tsx";
import { LevelForm } from "./level_form.tsx";
import { Toolbar } from "./toolbar.tsx";

type EditorStores = Needs<"current" | "navigation" | "notices" | "announcer" | "levels">;

/** The level editor, once its draft has arrived. */
export function EditorScreen(props: EditorStores & { editor: Fetched<Editing> }): VNode | null {
  const { editor, navigation, notices } = props, editing = editor.value.value;
  useLayoutEffect(() => {
    if (editing) return;
    editor.refresh().then(() => {
      const text = editor.problem.peek();
      if (text === undefined) return;
      navigation.go("game");
      notices.show("error", { text });
    });
  }, []);
  return editing ? <Editor {...props} {...editing} /> : null;
}

function Editor(props: EditorStores & Editing): VNode {
  const { current, navigation, notices, announcer, draft, brush } = props;
  const tryOut = (): void => {
    if (!draft.error) current.start(trial, { levels: [draft.level] });
  };
  useAbortableEffect((signal) => {
    signal.addEventListener("abort", () => notices.dismiss("editor"));
    addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase(), isCommand = event.ctrlKey || event.metaKey;
      const target = event.target instanceof Element ? event.target : document.body;
      if (isDialogOpen() || event.altKey || target.matches("[type=text]")) return;
      if (isCommand && (key === "z" || key === "y")) {
        draft.travel(key === "y" || event.shiftKey ? 1 : -1);
      } else if (!isCommand && key === "t" && !target.matches("textarea")) tryOut();
      else return;
      event.preventDefault();
    }, { signal });
  }, []);
  return (
    <div class="screen editor">
      <div class="strip">
        <IconButton icon="back" label="Back to the game" onClick={() => navigation.go("game")} />
        <h2>Editor</h2>
        <button type="button" class="primary" disabled={!!draft.error} onClick={tryOut}>
          Try <kbd>T</kbd>
        </button>
      </div>
      <FileButtons {...props} />
      <Toolbar draft={draft} brush={brush} />
      <EditorBoard draft={draft} brush={brush} announcer={announcer} />
      <LevelForm draft={draft} />
    </div>
  );
}
