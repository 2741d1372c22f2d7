// What the page and the server say to each other. docs/server.md lists the routes.
import type { Score } from "../model/high_scores.ts";
import type { Level } from "../model/level.ts";

/** A high-score table. */
export interface Table {
  readonly id: string;
  readonly title: string;
  readonly rows: readonly Score[];
}

/** The answer to a submitted game. */
export interface Receipt {
  /** The table, with the game in it if it earned a place. */
  readonly table: Table;
  /** The game's id. */
  readonly id: string;
  /** The score that the server worked out. */
  readonly score: number;
  /** Its place from 1, or null if it is not in the top ten. */
  readonly rank: number | null;
}

/** The JSON objects that the page keeps on the server. */
export const DOCUMENT_NAMES = ["settings", "progress", "resume", "run", "draft"] as const;

/** The name of one of those objects. */
export type DocumentName = typeof DOCUMENT_NAMES[number];

/** Ends the page's URL while the editor is open, so that a reload leads back to it. */
export const EDITOR_HASH = "#editor";

/** What `snake play` was asked for. */
export interface Launch {
  /** The text of the level named on the command line. */
  readonly level?: string;
  readonly seed?: number;
  readonly slow: boolean;
}

/** The seed for a game: the one that was asked for, or else a fresh one. */
export function seedFor({ seed }: Launch): number {
  return seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
}

/** What the server puts into the page to start it. */
export interface Boot {
  readonly launch: Launch;
  /** The level to open on. JSON leaves its walls as plain objects. */
  readonly level: Level;
  /** The first game's seed, so that the page shows the same game as the server rendered. */
  readonly seed: number;
  readonly settings: unknown;
  /** Whether an unfinished game is stored. */
  readonly canResume: boolean;
  /** What the player should know about their data. */
  readonly notices: readonly string[];
}
