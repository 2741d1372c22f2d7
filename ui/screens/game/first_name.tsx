import type { VNode } from "preact";
import { DEFAULT_NAME } from "../../../model/scores/high_scores.ts";
import { useAbortableEffect } from "../../components/hooks.ts";
import { NameField } from "../../components/name_field.tsx";
import { focusBoard } from "../../input/focus.ts";
import { isDialogOpen, isShortcut } from "../../input/keyboard.ts";
import type { Needs } from "../../state/stores.ts";

/**
 * Asks for the first name. It does not take the cursor, so a key that is meant for the game can't
 * become a name. A letter with Shift starts one: any other might be the middle of a word.
 */
export function FirstName({ player }: Needs<"player">): VNode {
  useAbortableEffect((signal) => {
    addEventListener("keydown", (event) => {
      const isLetter = /^\p{L}$/u.test(event.key) && !isShortcut(event);
      if (!isLetter || !event.shiftKey || isDialogOpen()) return;
      document.querySelector<HTMLElement>(".place input")?.focus();
      event.stopPropagation();
    }, { capture: true, signal });
  }, []);
  const close = (): void => {
    if (!player.isSettled) player.choose(DEFAULT_NAME);
    focusBoard();
  };
  return (
    <NameField
      name={DEFAULT_NAME}
      waits
      onName={(name) => player.choose(name)}
      onClose={close}
    />
  );
}
