import { renderToString } from "preact-render-to-string";
import type { Boot } from "../../server/api/protocol.ts";
import { classic } from "../modes/classic.ts";
import { createStores } from "../state/stores.ts";
import { firstScreenIslands } from "./first_screen.tsx";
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
      <body id="snake" data-boot={JSON.stringify(boot)}>
        <main>
          <h1 class="unseen">Snake</h1>
          <div class="screen game">
            <div data-island="bar">{islands.bar}</div>
            <div class="stage">
              <div data-island="play">{islands.play}</div>
              <div data-island="board">{islands.board}</div>
              <div data-island="progress">{islands.progress}</div>
            </div>
          </div>
          <div data-island="screen" />
          <div data-island="notices">{islands.notices}</div>
          <div data-island="announcer">{islands.announcer}</div>
        </main>
        <div data-island="dialog" />
        <TooOld />
        <noscript>Snake needs JavaScript.</noscript>
      </body>
    </html>,
  );
}
