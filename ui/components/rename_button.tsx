import type { VNode } from "preact";
import { Icon } from "./icon.tsx";

/** A name that a click edits. */
export function RenameButton({ name, onClick }: { name: string; onClick(): void }): VNode {
  return (
    <button type="button" class="rename" title={`Rename ${name}`} onClick={onClick}>
      <bdi>{name}</bdi>
      <Icon name="pencil" />
    </button>
  );
}
