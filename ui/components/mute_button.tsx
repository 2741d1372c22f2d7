import type { VNode } from "preact";
import { IconButton } from "./icon.tsx";

/** Turns the sound off, or on again. */
export function MuteButton({ muted, onClick }: { muted: boolean; onClick(): void }): VNode {
  return (
    <IconButton
      icon={muted ? "muted" : "sound"}
      label={muted ? "Unmute" : "Mute"}
      onClick={onClick}
    />
  );
}
