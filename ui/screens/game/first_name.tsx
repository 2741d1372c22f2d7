import type { VNode } from "preact";
import { DEFAULT_NAME } from "../../../model/scores/high_scores.ts";
import { type ControlStores, obey } from "../../commands/obey.ts";
import { NameField } from "../../components/name_field.tsx";
import { focusBoard } from "../../input/focus.ts";
import { intentOfKey } from "../../input/keyboard.ts";
import type { Needs } from "../../state/stores.ts";

/** What someone leaves in the field who takes their keys to be going to the game. */
const GAME_KEYS = /^(r[rwasd]*|R+|b+|B+|u+|U+)$/;

/** Asks for the first name. It takes the cursor unasked, so the result's keys still work in it. */
export function FirstName(stores: ControlStores & Needs<"player">): VNode {
  const { player, settings } = stores;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!(event.target instanceof HTMLInputElement)) return;
    const typed = event.target.value;
    const isGameKeys = GAME_KEYS.test(typed);
    const playsAgain = event.key === "Enter" && (isGameKeys || typed === DEFAULT_NAME);
    const isRepeat = isGameKeys && event.key === typed[0];
    const steers = isGameKeys && event.key.startsWith("Arrow");
    if (!playsAgain && !isRepeat && !steers) return;
    event.preventDefault();
    event.stopPropagation();
    const intent = isRepeat ? intentOfKey(event, settings.current.peek().keys) : undefined;
    event.target.value = DEFAULT_NAME;
    obey(stores, intent ?? { type: "confirm" });
    focusBoard();
  };
  const decline = (): void => {
    if (!player.isSettled) player.choose(DEFAULT_NAME);
    focusBoard();
  };
  return (
    <span class="first-name" onKeyDownCapture={onKeyDown}>
      <NameField
        name={DEFAULT_NAME}
        onName={(name) => GAME_KEYS.test(name) || player.choose(name)}
        onClose={decline}
      />
    </span>
  );
}
