import type { VNode } from "preact";
import { SPEED_NAMES } from "../../model/rules.ts";
import { OFFERED_SPEEDS, speedName } from "../settings.ts";
import type { Shell } from "../shell.ts";
import { Choice } from "./choice.tsx";

/** The speeds. Extra-slow shows only while it is on. */
export function SpeedPicker({ shell }: { shell: Shell }): VNode {
  const { match: { setup: { speed } }, session } = shell.game;
  return (
    <Choice
      label="Speed"
      options={(speed === "extra-slow" ? SPEED_NAMES : OFFERED_SPEEDS)
        .map((option) => [option, speedName(option)] as const)}
      value={speed}
      disabled={session.isUnderWay}
      onChoose={(speed) => {
        if (speed !== "extra-slow") shell.choose({ speed });
        shell.playAgain();
      }}
    />
  );
}
