import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { DEFAULT_NAME } from "../../../model/scores/high_scores.ts";
import { NameField } from "../../components/name_field.tsx";
import { focusBoard } from "../../input/focus.ts";
import type { Needs } from "../../state/stores.ts";

/** What is left in the field by someone who only wants another go. */
const RESTARTS = /^r+$/i;

/** Asks for the first name. It takes the cursor only once what is typed can't be meant for the game. */
export function FirstName({ player }: Needs<"player">): VNode {
  useLayoutEffect(() => {
    player.isAsked = true;
    return () => player.isAsked = false;
  }, []);
  const close = (): void => {
    if (!player.isSettled) player.choose(DEFAULT_NAME);
    focusBoard();
  };
  return (
    <NameField
      name={DEFAULT_NAME}
      begun={player.begun}
      waits
      onName={(name) => RESTARTS.test(name) || player.choose(name)}
      onClose={close}
    />
  );
}
