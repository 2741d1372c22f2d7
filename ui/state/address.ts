const SCREENS = [
  "game",
  "trial",
  "puzzle",
  "replay",
  "editor",
  "stopped",
  "contest",
  "feedback",
] as const;

const DIALOGS = [
  "menu",
  "settings",
  "player",
  "scores",
  "levels",
  "watch-levels",
  "twists",
  "twists-levels",
  "sprint",
  "puzzles",
  "campaign",
  "daily",
  "versus",
  "versus-levels",
  "versus-twists",
  "open-level",
] as const;

/** What fills the page. A trial is a game on the level being edited. */
export type Screen = typeof SCREENS[number];

/** A window over the screen. */
export type DialogName = typeof DIALOGS[number];

/** Where the player is. */
export interface Address {
  readonly screen: Screen;
  /** The listed score whose replay is showing. */
  readonly score?: readonly [table: string, id: string];
  readonly dialog?: DialogName;
  /** The table that the High Scores window shows, if not the current game's. */
  readonly table?: string;
}

/** An address as the end of a URL: nothing for the game, or as in `#editor` and `#scores/TABLE`. */
export function formatAddress(
  { screen, score, dialog, table }: Address,
): string {
  const path = [screen === "game" ? "" : screen, ...score ?? [], dialog, table].filter(Boolean)
    .join("/");
  return path && `#${path}`;
}

/** The address in the end of a URL. What it does not understand, it passes over. */
export function parseAddress(hash: string): Address {
  const parts = hash.slice(1).split("/");
  const ids = (from: number): string[] =>
    parts.slice(from, from + 2).filter((part) => /^[0-9a-f]{24}$/.test(part));
  const screen = SCREENS.find((name) => name === parts[0]) ?? "game";
  const [table, id] = ids(1);
  const dialog = DIALOGS.find((name) => parts.includes(name));
  return {
    screen,
    score: screen === "replay" && id ? [table, id] : undefined,
    dialog: dialog === "open-level" && screen !== "editor" ? undefined : dialog,
    table: dialog === "scores" ? ids(parts.indexOf(dialog) + 1)[0] : undefined,
  };
}
