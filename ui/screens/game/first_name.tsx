import type { VNode } from "preact";
import { DEFAULT_NAME } from "../../../model/scores/high_scores.ts";
import { useAbortableEffect } from "../../components/hooks.ts";
import { NameField } from "../../components/name_field.tsx";
import { focusBoard } from "../../input/focus.ts";
import { isDialogOpen } from "../../input/keyboard.ts";
import { NameStart } from "../../input/name_start.ts";
import type { Needs } from "../../state/stores.ts";

/** Asks for the first name. It takes the cursor only once what is typed can't be meant for the game. */
export function FirstName({ player, settings }: Needs<"player" | "settings">): VNode {
  useAbortableEffect((signal) => {
    const start = new NameStart();
    addEventListener("keydown", (event) => {
      const field = document.querySelector<HTMLInputElement>(".place input");
      if (!field || field === document.activeElement || isDialogOpen()) return;
      const { name, isForGame } = start.take(event, settings.current.peek().keys);
      if (isForGame) return;
      event.preventDefault();
      event.stopPropagation();
      if (name === undefined) return;
      field.focus();
      field.value = name;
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
