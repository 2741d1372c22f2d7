import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../islands/icon.tsx";
import type { Shell } from "../shell.ts";

interface DialogProps {
  shell: Shell;
  title: string;
  isWide?: boolean;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal window. The control marked `autofocus` starts with the focus. */
export function Dialog({ shell, title, isWide, footer, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null), view = shell.dialog;
  useLayoutEffect(() => dialog.current!.showModal(), []);
  const close = (): void => dialog.current!.close();
  return (
    <dialog
      ref={dialog}
      class={isWide ? "wide" : undefined}
      aria-labelledby="dialog-title"
      onClose={() => shell.dialog === view && shell.showDialog(undefined)}
      onMouseDown={(event) => event.target === dialog.current && close()}
    >
      <header>
        <h2 id="dialog-title">{title}</h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </header>
      <div class="content">{children}</div>
      {footer && <footer class="row">{footer}</footer>}
    </dialog>
  );
}
