import { hasLink } from "../../model/base/link.ts";
import { type FileStores, openLink } from "../commands/open_file.ts";
import type { Needs } from "../state/stores.ts";

/**
 * Opens any link that is followed or pasted, and what a saved page was saved to show. It must start before the
 * address is first read. The first link waits for `ready`, so that no unfinished game is resumed over it.
 */
export function acceptLinks(
  stores: FileStores & Needs<"boot">,
  ready: Promise<unknown>,
  signal: AbortSignal,
): void {
  const { boot, navigation, tabMemory } = stores;
  if (navigation.isForContest) return;
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isNew = (load?.type ?? "navigate") === "navigate" && location.hash === "";
  const isOwed = isNew || tabMemory.get("is-opening");
  const first = hasLink(location.hash) ? location.hash : isOwed && boot.opening?.link;
  if (first) openFirst(stores, first, ready);
  addEventListener("popstate", () => hasLink(location.hash) && openLink(stores, location.hash), {
    signal,
  });
  addEventListener("paste", ({ clipboardData, target }) => {
    const text = clipboardData?.getData("text") ?? "";
    const isTyping = target instanceof Element && target.matches("input, textarea");
    if (hasLink(text) && !isTyping) openLink(stores, text);
  }, { signal });
}

/** No other game is shown meanwhile, and a reload starts on the link again. */
async function openFirst(stores: FileStores, link: string, ready: Promise<unknown>): Promise<void> {
  stores.tabMemory.set("is-opening", true);
  document.body.style.opacity = "0";
  try {
    await ready;
    await openLink(stores, link);
  } finally {
    stores.tabMemory.set("is-opening", undefined);
    document.body.style.opacity = "";
  }
}
