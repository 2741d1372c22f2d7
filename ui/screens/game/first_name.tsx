import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DEFAULT_NAME } from "../../../model/scores/high_scores.ts";
import { NameField } from "../../components/name_field.tsx";
import { focusBoard } from "../../input/focus.ts";
import type { Needs } from "../../state/stores.ts";

/** What is left in the field by someone who only wants another go. */
const RESTARTS = /^r+$/i;

/** Asks for the first name. It does not take the cursor, so no key that is meant for the game becomes a name. */
export function FirstName({ player, current }: Needs<"player" | "current">): VNode {
  const wantsRestart = useRef(false);
  useLayoutEffect(() => {
    player.isAsked = true;
    return () => player.isAsked = false;
  }, []);
  const take = (name: string): void => {
    wantsRestart.current = RESTARTS.test(name);
    if (!wantsRestart.current) player.choose(name);
  };
  const close = (): void => {
    if (wantsRestart.current) current.playAgain();
    else if (!player.isSettled) player.choose(DEFAULT_NAME);
    focusBoard();
  };
  return <NameField name={DEFAULT_NAME} waits onName={take} onClose={close} />;
}
