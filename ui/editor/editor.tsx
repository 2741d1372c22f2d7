import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useIntents, useRedraw } from "../islands/hooks.ts";
import { IconButton } from "../islands/icon.tsx";
import { listen } from "../input/intent.ts";
import { isDialogOpen } from "../input/keyboard.ts";
import type { Activity } from "../modes/activities.ts";
import { Game } from "../modes/game.tsx";
import { EDITOR_HASH } from "../protocol.ts";
import { loadDocument, saveDocument } from "../remote/documents.ts";
import { BACK, PENCIL } from "../screens/icons.ts";
import type { Shell } from "../shell.ts";
import { Brush } from "./brush.ts";
import { Draft } from "./draft.ts";
import { Easel } from "./easel.tsx";
import { Sheet } from "./sheet.tsx";
import { blankText, Shelf } from "./shelf.tsx";
import { Toolbar } from "./toolbar.tsx";

/** Kept while the page is open, so that trying a level loses neither the undo steps nor the tool. */
let desk: { draft: Draft; brush: Brush } | undefined;

/** The game that was on the board before the editor and its trials. */
let displaced: Game;

export const editor: Activity = {
  label: "Editor",
  blurb: "Draw a level of your own",
  icon: PENCIL,
  open: openEditor,
};

/** Shows the editor, with whatever was last in it. */
export async function openEditor(shell: Shell): Promise<void> {
  if (!desk) {
    const { text, savedAs } = await loadDocument(shell.outbox, "draft") ?? {};
    const draft = new Draft(
      typeof text === "string" ? text : blankText(),
      typeof savedAs === "string" ? savedAs : undefined,
    );
    desk = { draft, brush: new Brush(draft) };
  }
  if (!(shell.game instanceof Trial)) displaced = shell.game;
  const props = { shell, ...desk };
  shell.showScreen(() => <Editor {...props} />);
}

function Editor({ shell, draft, brush }: { shell: Shell; draft: Draft; brush: Brush }): VNode {
  const redraw = useRedraw(), leave = (): void => shell.play(displaced);
  const tryOut = (): void => {
    if (!draft.error) shell.play(new Trial(shell.newMatch({ levels: [draft.level] })));
  };
  useIntents(shell, () => false, (intent) => intent.type === "back" && leave());
  useLayoutEffect(() => {
    draft.onChange = () => {
      saveDocument(shell.outbox, "draft", { version: 1, text: draft.text, savedAs: draft.savedAs });
      shell.notify("editor", undefined);
      redraw();
    };
    history.replaceState(null, "", EDITOR_HASH);
    return () => {
      history.replaceState(null, "", location.pathname + location.search);
      shell.notify("editor", undefined);
    };
  }, []);
  useLayoutEffect(() =>
    listen<KeyboardEvent>(globalThis, "keydown", (event) => {
      const key = event.key.toLowerCase(), isCommand = event.ctrlKey || event.metaKey;
      const target = event.target as Element;
      if (isDialogOpen() || event.altKey || target.matches("[type=text]")) return;
      if (isCommand && (key === "z" || key === "y")) {
        draft.travel(key === "y" || event.shiftKey ? 1 : -1);
      } else if (!isCommand && key === "t" && !target.matches("textarea")) tryOut();
      else return;
      event.preventDefault();
    }), []);
  return (
    <div class="screen editor">
      <div class="strip">
        <IconButton icon={BACK} label="Back to the game" onClick={leave} />
        <h2>Editor</h2>
        <button type="button" class="primary" disabled={!!draft.error} onClick={tryOut}>
          Try <kbd>T</kbd>
        </button>
      </div>
      <Shelf shell={shell} draft={draft} />
      <Toolbar draft={draft} brush={brush} onChange={redraw} />
      <Easel shell={shell} draft={draft} brush={brush} />
      <Sheet draft={draft} />
    </div>
  );
}

/** A game on the level being edited. It leaves no trace, and Escape leads back. */
class Trial extends Game {
  override get label(): string {
    return "Trying";
  }

  override get isWorthKeeping(): boolean {
    return false;
  }

  override get isRanked(): boolean {
    return false;
  }

  override again(shell: Shell): Game {
    return new Trial(shell.newMatch({ levels: this.match.setup.levels }));
  }

  override back(shell: Shell): void {
    this.session.pause();
    openEditor(shell);
  }

  override tools(shell: Shell): ComponentChildren {
    return (
      <button type="button" onClick={() => this.back(shell)}>
        Back to the editor <kbd>Esc</kbd>
      </button>
    );
  }
}
