import { renderToString } from "preact-render-to-string";
import type { Boot } from "../../server/api/protocol.ts";
import { classic } from "../modes/classic.ts";
import { createStores } from "../state/stores.ts";
import { firstScreenIslands } from "./first_screen.tsx";
import { Frame } from "./frame.tsx";
import { TooOld } from "./too_old.tsx";

/** The page's HTML: a static frame, with a place for each island. */
export function renderPage(boot: Boot): string {
  const stores = createStores(boot, classic);
  const islands = firstScreenIslands(stores);
  const { theme, colour, pattern } = stores.settings.current.value;
  return "<!doctype html>" + renderToString(
    <html lang="en" data-theme={theme} data-colour={colour} data-pattern={pattern}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <title>Snake</title>
        <link rel="icon" href="/assets/icon.svg" />
        <link rel="stylesheet" href="/assets/page.css" />
        <script type="module" src="/assets/client.js" />
      </head>
      <body id="snake" data-boot={JSON.stringify(boot)} data-worker="/assets/worker.js">
        <Frame islands={islands} />
        <TooOld />
        <noscript>Snake needs JavaScript.</noscript>
      </body>
    </html>,
  );
}
