import { hydrate, type VNode } from "preact";
import { classic } from "../modes/classic.ts";
import { startServices } from "../services/services.ts";
import { createStores } from "../state/stores.ts";
import { firstScreenIslands } from "./first_screen.tsx";
import { isNewEnough } from "./too_old.tsx";

/** The other screens are fetched by then, so that they still open if the server stops. */
const PREFETCH_MS = 1000;

const stores = createStores(JSON.parse(document.getElementById("snake")!.dataset.boot!), classic);

function hydrateAll(islands: Record<string, VNode>): void {
  for (const [name, island] of Object.entries(islands)) {
    hydrate(island, document.querySelector(`[data-island=${name}]`)!);
  }
}

async function hydrateOtherScreens(): Promise<void> {
  const { navigation, notices, current } = stores;
  await new Promise<void>((resolve) => {
    setTimeout(resolve, PREFETCH_MS);
    navigation.address.subscribe(({ screen, dialog }) =>
      (screen !== "game" || dialog) && resolve()
    );
    current.state.subscribe(({ phase }) => phase !== "ready" && resolve());
  });
  const screens = await import("./other_screens.tsx").catch(() => undefined);
  if (screens) return hydrateAll(screens.otherIslands(stores));
  // A browser may never try a failed script again, so reloading is the way back.
  navigation.address.subscribe(({ screen, dialog }) => {
    if (screen === "game" && !dialog) return;
    navigation.go("game");
    notices.show("error", {
      text: "Snake stopped before this page had loaded. Once it is running, reload.",
      action: ["Reload", () => location.reload()],
    });
  });
}

if (isNewEnough()) {
  hydrateAll(firstScreenIslands(stores));
  startServices(stores, new AbortController().signal);
  hydrateOtherScreens();
} else document.body.classList.add("is-too-old");
