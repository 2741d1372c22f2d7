import type { VNode } from "preact";
import { DEFAULT_NAME } from "../../../model/scores/high_scores.ts";
import { useAbortableEffect } from "../../components/hooks.ts";
import { NameField } from "../../components/name_field.tsx";
import { focusBoard } from "../../input/focus.ts";
import { isDialogOpen, isLetter } from "../../input/keyboard.ts";
import type { Needs } from "../../state/stores.ts";

/** What is left in the field by someone who only wants another go. */
const RESTARTS = /^r+$/i;

/** Asks for the first name. Only a click or a letter with Shift gives it the cursor, so no key that is meant for the game becomes a name. */
export function FirstName({ player }: Needs<"player">): VNode {
  useAbortableEffect((signal) => {
    player.isAsked = true;
    signal.addEventListener("abort", () => player.isAsked = false);
    addEventListener("keydown", (event) => {
      if (!isLetter(event) || !event.shiftKey || isDialogOpen()) return;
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
      onName={(name) => RESTARTS.test(name) || player.choose(name)}
      onClose={close}
    />
  );
}
