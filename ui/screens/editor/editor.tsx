import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useAbortableEffect } from "../../components/hooks.ts";
import { IconButton } from "../../components/icon.tsx";
import { isDialogOpen } from "../../input/keyboard.ts";
import { trial } from "../../modes/classic.ts";
import type { Needs } from "../../state/stores.ts";
import { EditorBoard } from "./editor_board.tsx";
import type { EditorStore } from "./editor_store.ts";
import { FileButtons } from "./file_buttons.tsx";
import { LevelForm } from "./level_form.tsx";
import { PuzzleTools } from "./puzzle_tools.tsx";
import { Toolbar } from "./toolbar.tsx";

type EditorProps =
  & Needs<
    | "connection"
    | "current"
    | "navigation"
    | "notices"
    | "announcer"
    | "levels"
    | "puzzle"
    | "replay"
  >
  & {
    editor: EditorStore;
  };

/** The level editor, once its draft has arrived. */
export function EditorScreen(props: EditorProps): VNode | null {
  useLayoutEffect(() => void props.editor.load(), []);
  return props.editor.isReady.value ? <Editor {...props} /> : null;
}

function Editor(props: EditorProps): VNode {
  const { current, navigation, notices, announcer, levels, editor } = props;
  const { draft, brush } = editor;
  const tryOut = (): void => {
    if (draft.error) return;
    if (draft.level.puzzle) props.puzzle.open(draft.level, { isTrial: true });
    else current.start(trial, { levels: [draft.level] });
  };
  useAbortableEffect((signal) => {
    signal.addEventListener("abort", () => notices.dismiss("editor"));
    const opened = levels.file.peek();
    signal.addEventListener(
      "abort",
      levels.file.subscribe((file) => {
        // A link leads away from the editor before its level arrives.
        if (file && file !== opened && navigation.screen.peek() === "editor") {
          editor.open(file.text);
        }
      }),
    );
    addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      const isCommand = event.ctrlKey || event.metaKey;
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
        <h2>Editor {editor.isUnsaved.value && <mark>Unsaved</mark>}</h2>
        <button type="button" class="primary" disabled={!!draft.error} onClick={tryOut}>
          Try <kbd>T</kbd>
        </button>
      </div>
      <FileButtons {...props} />
      <Toolbar draft={draft} brush={brush} />
      <EditorBoard editor={editor} announcer={announcer} />
      <LevelForm draft={draft}>
        <PuzzleTools {...props} />
      </LevelForm>
    </div>
  );
}
