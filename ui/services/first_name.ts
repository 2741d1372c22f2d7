import { isDialogOpen } from "../input/keyboard.ts";
import { TypedName } from "../input/typed_name.ts";
import type { Needs } from "../state/stores.ts";

/** Takes a first name that is typed without a click on its field, even one whose first letter has restarted the game. */
export function listenForFirstName(
  { player, settings, navigation }: Needs<"player" | "settings" | "navigation">,
  signal: AbortSignal,
): void {
  const typed = new TypedName();
  let wasMuted = false;
  addEventListener("keydown", (event) => {
    if (player.isSettled || isDialogOpen() || event.target instanceof HTMLInputElement) return;
    const { keys, muted } = settings.current.peek();
    const { askedAt } = player;
    const askedFor = askedAt === undefined ? undefined : performance.now() - askedAt;
    const name = typed.take(event, keys, askedFor);
    if (typed.isJustBegun) wasMuted = muted;
    if (name === undefined) return;

    event.preventDefault();
    event.stopPropagation();
    if (muted !== wasMuted) settings.toggleMuted();
    if (event.key === "Enter") return player.choose(name);
    player.begun.value = name;
    if (askedAt === undefined) navigation.open("player");
  }, { capture: true, signal });
}
