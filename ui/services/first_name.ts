import { isDialogOpen } from "../input/keyboard.ts";
import { TypedWord } from "../input/typed_word.ts";
import type { Needs } from "../state/stores.ts";

/**
 * Keeps a first name that is typed without a click on its field. Once a word can't be the game's keys, it
 * goes on in the field. If its first letters have begun another game, or it is in doubt to the end, it is only offered.
 */
export function listenForFirstName(
  { player, settings, notices }: Needs<"player" | "settings" | "notices">,
  signal: AbortSignal,
): void {
  const word = new TypedWord();
  let wasMuted = false;
  const restoreSound = (): void => {
    if (settings.current.peek().muted !== wasMuted) settings.toggleMuted();
  };
  const offer = (): void => {
    const name = word.text;
    notices.show("name", {
      text: `Is your name ${name}?`,
      action: ["Yes", () => player.choose(name)],
    });
  };
  const finish = (): void => {
    if (word.mayBeName) {
      offer();
      restoreSound();
    }
    word.end();
  };

  addEventListener("keydown", (event) => {
    if (player.isSettled || isDialogOpen() || event.target instanceof HTMLInputElement) return;
    if (event.key === "Enter") return finish();
    const { keys, muted } = settings.current.peek();
    word.take(event, keys, player.isAsked);
    if (word.text.length === 1) wasMuted = muted;
    if (!word.isBeyondGame) return;
    if (!player.isAsked) return offer();

    event.preventDefault();
    event.stopPropagation();
    restoreSound();
    player.begun.value = word.text;
    word.end();
  }, { capture: true, signal });
  addEventListener("click", finish, { signal });
  signal.addEventListener(
    "abort",
    player.stored.subscribe(() => player.isSettled && notices.dismiss("name")),
  );
}
