import type { VNode } from "preact";
import { Icon } from "./icon.tsx";

interface TitleProps {
  /** The kind of game, above the name. */
  kind: string;
  name: string;
  onClick(): void;
}

/** What is being played. It opens a window to choose something else. */
export function TitleButton({ kind, name, onClick }: TitleProps): VNode {
  return (
    <button type="button" class="title" aria-haspopup="dialog" onClick={onClick}>
      <span>
        <small>{kind}</small>
        <span class="name">{name}</span>
      </span>
      <Icon name="down" />
    </button>
  );
}
