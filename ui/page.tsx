import { renderToString } from "preact-render-to-string";
import { SnakeGame } from "./islands/snake_game.tsx";
import type { Boot } from "./protocol.ts";
import { Shell } from "./shell.ts";

/** The page's HTML. `preload` names the scripts that `client.js` is about to ask for. */
export function renderPage(boot: Boot, preload: readonly string[]): string {
  const shell = new Shell(
    boot,
    () => Promise.reject(new Error("The server shows only the first screen.")),
  );
  return "<!doctype html>" + renderToString(
    <html lang="en" data-theme={shell.settings.theme}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <title>Snake</title>
        <link rel="icon" href="/assets/icon.svg" />
        <link rel="stylesheet" href="/assets/themes.css" />
        <link rel="stylesheet" href="/assets/controls.css" />
        <link rel="stylesheet" href="/assets/game.css" />
        <script type="module" src="/assets/client.js" />
        {preload.map((name) => <link key={name} rel="modulepreload" href={`/assets/${name}`} />)}
      </head>
      <body>
        <div id="snake" data-boot={JSON.stringify(boot)}>
          <SnakeGame shell={shell} />
        </div>
        <noscript>Snake needs JavaScript.</noscript>
      </body>
    </html>,
  );
}
