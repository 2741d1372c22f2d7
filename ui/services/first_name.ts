import { isDialogOpen, isLetter } from "../input/keyboard.ts";
import { TypedWord } from "../input/typed_word.ts";
import type { Needs } from "../state/stores.ts";

/**
 * Starts the first name in its field at a letter with Shift. Any other word that is typed beside that field
 * may have been meant for the game, so it is only offered.
 */
export function listenForFirstName(
  { player, settings, notices }: Needs<"player" | "settings" | "notices">,
  signal: AbortSignal,
): void {
  const word = new TypedWord();
  let wasMuted = false;
  const offer = (): void => {
    const name = word.text.trim();
    const muted = wasMuted;
    const accept = (): void => {
      player.choose(name);
      // An M in it was no wish for silence.
      if (/m/i.test(name)) settings.change({ muted });
    };
    notices.show("name", { text: `Is your name ${name}?`, action: ["Yes", accept] });
  };
  const finish = (): void => {
    if (word.mayBeName && !player.isSettled) offer();
    word.end();
  };

  addEventListener("keydown", (event) => {
    if (player.isSettled || isDialogOpen() || event.target instanceof HTMLInputElement) return;
    if (event.key === "Enter") return finish();
    if (player.isAsked && event.shiftKey && isLetter(event) && !word.awaitsCapital(event)) {
      document.querySelector<HTMLElement>(".place input")?.focus();
      return event.stopPropagation();
    }
    const { keys, muted } = settings.current.peek();
    word.take(event, keys, player.isAsked);
    if (word.text.length === 1) wasMuted = muted;
    // Once another game has begun, its keys are no sign of a name.
    if (word.mayBeName && (player.isAsked || word.isBeyondGame)) offer();
  }, { capture: true, signal });
  addEventListener("click", finish, { signal });
  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element && target.matches(".name-field input"))) return;
    word.end();
    notices.dismiss("name");
  }, { signal });
  const stop = player.stored.subscribe(() => player.isSettled && notices.dismiss("name"));
  signal.addEventListener("abort", stop);
}
