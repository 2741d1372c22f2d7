import { DRAFT_ROUTES, DRAFTS } from "./drafts.ts";
import { GAME_ROUTES, GAMES } from "./games.ts";
import { LEVEL_ROUTES, LEVELS } from "./levels.ts";
import { PUZZLE_ROUTES, PUZZLES } from "./puzzles.ts";
import type { Records } from "./records.ts";
import { SCORE_ROUTES } from "./scores/routes.ts";
import { SCORES } from "./scores/score_archive.ts";
import { SETTINGS, SETTINGS_ROUTES } from "./settings.ts";

/** Every kind of stored thing, by the name of its records. An import merges them in this order. */
export const STORED_KINDS = {
  scores: SCORES,
  levels: LEVELS,
  games: GAMES,
  puzzles: PUZZLES,
  drafts: DRAFTS,
  settings: SETTINGS,
};

/** The routes of them all. */
export const STORE_ROUTES = {
  ...SCORE_ROUTES,
  ...LEVEL_ROUTES,
  ...GAME_ROUTES,
  ...PUZZLE_ROUTES,
  ...DRAFT_ROUTES,
  ...SETTINGS_ROUTES,
};

/** The name of one kind. */
export type KindName = keyof typeof STORED_KINDS;

/** The store of each kind. */
export type DataStores = {
  readonly [Name in KindName]: InstanceType<typeof STORED_KINDS[Name]["Store"]>;
};

/** Something for each kind. */
export function forEachKind<T>(make: (name: KindName) => T): Record<KindName, T> {
  const names = Object.keys(STORED_KINDS) as KindName[];
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<KindName, T>;
}

/** The stores over some records. */
export function openStores(recordsOf: (name: KindName) => Records): DataStores {
  return forEachKind((name) => new STORED_KINDS[name].Store(recordsOf(name))) as DataStores;
}
