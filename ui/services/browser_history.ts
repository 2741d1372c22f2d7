import { type Address, formatAddress, parseAddress } from "../state/address.ts";
import type { Needs } from "../state/stores.ts";

/** Keeps the URL and the page's address the same, so that Back, Forward and a reload work. */
export function followHistory(
  { boot, navigation, replay, current, puzzle, notices }: Needs<
    "boot" | "navigation" | "replay" | "current" | "puzzle" | "notices"
  >,
  signal: AbortSignal,
): void {
  const urlOf = (hash: string): string => location.pathname + location.search + hash;
  let isGoingBack = false;

  /** Some addresses name what a page that has just been loaded does not have. */
  const reachable = (address: Address): Address => {
    if (address.screen === "stopped" || address.screen === "contest") return { screen: "game" };
    if (address.screen === "feedback" && !boot.opening?.feedback) return { screen: "game" };
    if (address.screen === "puzzle" && !puzzle.recall()) {
      return { screen: "game", dialog: "puzzles" };
    }
    return address.screen === "trial" && !current.hasTrial ? { screen: "editor" } : address;
  };
  const readUrl = (): void => {
    const address = navigation.allowed(reachable(parseAddress(location.hash)));
    history.replaceState(history.state, "", urlOf(formatAddress(address)));
    navigation.goTo(address);
    if (address.screen !== "replay") return;
    notices.attempt(() =>
      replay.loadFor(address).catch((error) => {
        navigation.go("game");
        throw error;
      })
    );
  };
  const writeUrl = (): void => {
    const address = navigation.address.peek();
    const hash = formatAddress(address);
    const from = location.hash;
    if (isGoingBack || hash === from) return;
    const was = parseAddress(from);
    if (history.state?.from === hash) {
      isGoingBack = true;
      history.back();
    } else if (was.dialog && (address.dialog || address.screen !== "replay")) {
      // Dialogs share one entry, which goes when they have done their job, so Back does not reopen them.
      history.replaceState(history.state, "", urlOf(hash));
    } else history.pushState({ from }, "", urlOf(hash));
  };

  addEventListener("popstate", () => {
    if (!isGoingBack) return readUrl();
    isGoingBack = false;
    writeUrl();
  }, { signal });
  if (boot.opening?.feedback && !location.hash) history.replaceState(null, "", urlOf("#feedback"));
  readUrl();
  signal.addEventListener("abort", navigation.address.subscribe(writeUrl));
}
