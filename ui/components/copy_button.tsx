import { useSignal } from "@preact/signals";
import type { VNode } from "preact";

interface CopyButtonProps {
  text: string;
  /** Called where the browser refuses the clipboard. */
  onRefused(): void;
}

/** Copies a result to the clipboard. */
export function CopyButton({ text, onRefused }: CopyButtonProps): VNode {
  const isCopied = useSignal(false);
  const copy = (): unknown =>
    navigator.clipboard.writeText(text).then(() => isCopied.value = true, onRefused);
  return (
    <button type="button" title={text} onClick={copy}>
      {isCopied.value ? "Copied" : "Copy result"}
    </button>
  );
}
