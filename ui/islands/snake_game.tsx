import { Fragment, type VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { all, listen } from "../input/intent.ts";
import { warmUpSound } from "../play/sound.ts";
import { EDITOR_HASH } from "../protocol.ts";
import { reportPresence } from "../remote/presence.ts";
import type { Shell } from "../shell.ts";
import { useRedraw } from "./hooks.ts";
import { Notices } from "./notices.tsx";
import { Play } from "./play.tsx";

/** The main island: the game or another screen, with any dialog and notices over it. */
export function SnakeGame({ shell }: { shell: Shell }): VNode {
  const redraw = useRedraw(), { screen, dialog, settings: { theme, muted } } = shell;
  useLayoutEffect(() => {
    shell.onChange = redraw;
    const stop = all(shell.connect(), reportPresence(), acceptFiles(shell), focusBoardOnClicks());
    pickUpWhereLeft(shell);
    return stop;
  }, [shell]);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  useEffect(() => {
    if (!muted) warmUpSound();
  }, [muted]);
  // A new key gives each new view fresh state.
  const screenKey = useMemo(Symbol, [screen]), dialogKey = useMemo(Symbol, [dialog]);
  return (
    <>
      <main>
        <h1 class="unseen">Snake</h1>
        {screen ? <Fragment key={screenKey}>{screen()}</Fragment> : <Play shell={shell} />}
        <Notices shell={shell} />
        <p class="unseen" id="announcer" role="status">{shell.announcement}</p>
      </main>
      <Fragment key={dialogKey}>{dialog?.()}</Fragment>
    </>
  );
}

async function pickUpWhereLeft(shell: Shell): Promise<void> {
  if (shell.boot.canResume || shell.outbox.waiting("resume")?.data) await shell.visit("unfinished");
  if (location.hash === EDITOR_HASH) await shell.visit("editor");
}

function acceptFiles(shell: Shell): () => void {
  return all(
    listen<DragEvent>(globalThis, "dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    }),
    listen<DragEvent>(globalThis, "drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      shell.visit("file", file);
    }),
  );
}

/** A button that was clicked would keep the focus, and take the Enter or Space meant for the board. */
function focusBoardOnClicks(): () => void {
  return listen<MouseEvent>(globalThis, "click", ({ detail, target }) => {
    if (detail === 0 || !(target as Element).closest("main button")) return;
    document.querySelector<HTMLElement>(".board canvas")?.focus();
  }, true);
}
