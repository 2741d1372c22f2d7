import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Icon, IconButton } from "./icon.tsx";

/** For so long it says that it has copied. */
const COPIED_MS = 4000;

/** What to copy, and what to call that. */
export interface CopyButtonProps {
  label: string;
  /** Whether it shows an icon in place of its label, or beside it. */
  icon?: "only" | "too";
  text(): Promise<string>;
  /** Called where the browser refuses the clipboard, or has none. */
  onRefused(text: string): void;
}

/** Copies a result or a link to the clipboard. */
export function CopyButton({ label, icon, text, onRefused }: CopyButtonProps): VNode {
  const isCopied = useSignal(false);
  const copy = async (): Promise<void> => {
    const copied = await text();
    try {
      await navigator.clipboard.writeText(copied);
      isCopied.value = true;
      setTimeout(() => isCopied.value = false, COPIED_MS);
    } catch {
      onRefused(copied);
    }
  };
  const words = isCopied.value ? "Copied" : label;
  const name = isCopied.value ? "tick" : "link";
  if (icon === "only") return <IconButton icon={name} label={words} onClick={copy} />;
  return <button type="button" onClick={copy}>{icon && <Icon name={name} />}{words}</button>;
}
