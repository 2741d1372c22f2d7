// The script of the game as one file. It runs the server's routes itself.
import { render } from "preact";
import { openInPageApp } from "../../server/in_page/app.ts";
import { supplyCrypto } from "../../server/in_page/plain_http.ts";
import { OPENING_NAME } from "../../server/api/page_file.ts";
import type { Boot } from "../../server/api/protocol.ts";
import { classic } from "../modes/classic.ts";
import { Polling } from "../remote/polling.ts";
import { startServices } from "../services/services.ts";
import { browserEnvironment, createStores } from "../state/stores.ts";
import { firstScreenIslands } from "./first_screen.tsx";
import { Frame } from "./frame.tsx";
import { otherIslands } from "./other_screens.tsx";
import { isNewEnough, TooOld } from "./too_old.tsx";

/** The file as it came, to save copies of. */
const html = `<!doctype html>${document.documentElement.outerHTML}`;

async function start(): Promise<void> {
  const worker = new Blob([document.getElementById("worker")!.textContent!], {
    type: "text/javascript",
  });
  document.body.dataset.worker = URL.createObjectURL(worker);
  supplyCrypto();
  const app = await openInPageApp(html);
  const boot: Boot = {
    ...app.boot,
    icon: document.querySelector<HTMLLinkElement>("link[rel=icon]")!.href,
    opening: JSON.parse(
      document.querySelector<HTMLMetaElement>(`meta[name=${OPENING_NAME}]`)!.content,
    ),
  };
  const stores = createStores(boot, classic, browserEnvironment(app.fetch, new Polling()));
  render(
    <Frame islands={{ ...firstScreenIslands(stores), ...otherIslands(stores) }} />,
    document.body,
  );
  startServices(stores, new AbortController().signal);
  // Firefox asks the player, so this waits for a score that is worth keeping.
  const stop = stores.scores.latestEnd.subscribe((end) => {
    if (!end?.isNewBest) return;
    navigator.storage?.persist();
    stop();
  });
}

document.body.replaceChildren();
if (isNewEnough()) start();
else {
  render(<TooOld />, document.body);
  document.body.classList.add("is-too-old");
}
