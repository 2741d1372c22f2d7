import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./icon.tsx";

interface DialogProps {
  title: string;
  /** "wide", or another kind that the styles know. */
  class?: string;
  /** While this is true the window is open but empty, so a slow answer can't open it later. */
  isLoading?: boolean;
  /** What went wrong in fetching its contents. */
  problem?: string;
  footer?: ComponentChildren;
  children: ComponentChildren;
  onClose(): void;
}

/** A modal window. The control marked `autofocus` starts with the focus. */
export function Dialog(props: DialogProps): VNode {
  const { title, isLoading, problem, footer, children, onClose } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Closing gives the focus back to where it came from; removing the element would not.
    return () => element.close();
  }, []);
  useLayoutEffect(() => {
    dialog.current!.querySelector<HTMLElement>("[autofocus]")?.focus();
  }, [isLoading]);
  // The control that had the focus may have gone.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) dialog.current!.querySelector("button")!.focus();
  });
  return (
    <dialog
      ref={dialog}
      class={props.class}
      aria-labelledby="dialog-title"
      aria-busy={isLoading}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onKeyDown={(event) => {
        // An option that was just clicked has the focus, and choosing it again would do nothing.
        const isChosen = (event.target as Element).matches(".choice [aria-pressed=true]");
        const main = event.currentTarget.querySelector<HTMLElement>("footer .primary");
        if (event.key !== "Enter" || !isChosen || !main) return;
        event.preventDefault();
        main.click();
      }}
      onMouseDown={(event) => event.target === dialog.current && onClose()}
    >
      <header>
        <h2 id="dialog-title">{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </header>
      <div class="content">
        {problem && <p class="problem" role="alert">{problem}</p>}
        {isLoading ? <p class="empty">Loading…</p> : children}
      </div>
      {footer && !isLoading && <footer class="row">{footer}</footer>}
    </dialog>
  );
}
