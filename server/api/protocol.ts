// What the page and the server say to each other. docs/server.md lists the routes.
import type { Medal } from "../../levels/medals.ts";
import type { Direction } from "../../model/base/geometry.ts";
import type { Level } from "../../model/levels/level.ts";
import type { MatchNews } from "../../model/replays/news.ts";
import type { Variant } from "../../model/rules/twists/variant.ts";
import { DEFAULT_NAME, type Score } from "../../model/scores/high_scores.ts";
import type { TableName } from "../../model/scores/table_id.ts";

/** What to tell the player when the server can't be reached. */
export const NOT_RUNNING = "Snake isn't running. Start it again.";

/** The largest file that can be imported. */
export const MAX_EXPORT_BYTES = 256 * 2 ** 20;

/** A high-score table. */
export interface Table extends TableName {
  readonly rows: readonly Score[];
}

/** Tables whose titles tell them apart: different levels may share a name. */
export function withDistinctTitles<T extends TableName>(tables: readonly T[]): T[] {
  const uses = new Map<string, number>();
  for (const { title } of tables) uses.set(title, (uses.get(title) ?? 0) + 1);
  return tables.map((table) =>
    uses.get(table.title) === 1
      ? table
      : { ...table, title: `${table.title} (${table.id.slice(0, 6)})` }
  );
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
  /** The same for each smaller target that a Sprint has passed, the largest first. */
  readonly shorter?: readonly Receipt[];
}

/** The most points, and the most apples, of any game on a table. */
export interface Best {
  readonly score: number;
  readonly apples: number;
}

/** How the Daily went on one day. */
export interface DayResult {
  /** The points of its best game. */
  readonly score: number;
  /** That game's apples. */
  readonly apples: number;
  /** The most apples of any try, which earn the medal. */
  readonly mostApples: number;
  /** Whether it was release 1's game for the day, and not the one that the day has now. */
  readonly isOldGame: boolean;
  readonly day: string;
  readonly table: string;
  readonly tries: number;
  readonly medal?: Medal;
}

/** How far back the results of the Daily go. */
export const DAYS_SHOWN = 31;

/** Where the player stands in the Daily on one day. */
export interface Dailies {
  /** The days in a row that have been played, up to that day or the one before. */
  readonly streak: number;
  /** The tries on that day. */
  readonly tries: number;
  readonly days: readonly DayResult[];
}

/** Who is playing. */
export interface PlayerNames {
  /** What the next score is saved under, once a name has been given or declined. */
  readonly name?: string;
  /** The names that have been used, latest first. */
  readonly recent: readonly string[];
}

/** The most names that are remembered: a class's. */
export const MAX_NAMES = 30;

/** Whether anyone has typed a name of their own. */
export function hasGivenName({ recent }: PlayerNames): boolean {
  return recent.some((name) => name !== DEFAULT_NAME);
}

/** The names once one has been chosen. */
export function withNameChosen({ recent }: PlayerNames, name: string): Required<PlayerNames> {
  return { name, recent: [...new Set([name, ...recent])].slice(0, MAX_NAMES) };
}

/** The JSON objects that can be stored by name. */
export const DOCUMENT_NAMES = ["settings", "progress", "resume", "run", "draft"] as const;

/** The name of one of those objects. */
export type DocumentName = typeof DOCUMENT_NAMES[number];

/** A stored document's fields, unchecked. */
export type StoredDocument = Readonly<Record<string, unknown>>;

/** The kinds of stored things. Each has a revision that rises when any of its things changes. */
export type CollectionName = "scores" | "levels" | "games" | "puzzles" | "drafts" | "settings";

/** One of the player's levels. */
export interface SavedText {
  readonly name: string;
  readonly text: string;
  readonly revision: number;
}

/** The player's levels, and those that were deleted or replaced. */
export interface LevelList {
  readonly saved: readonly SavedText[];
  readonly removed: readonly { id: string; name: string; text: string; date: string }[];
}

/** A stored game is "open" while it is on a board, and "left" once another has taken its place. */
export const GAME_STATUSES = ["open", "left", "over"] as const;

/** One of those. */
export type GameStatus = typeof GAME_STATUSES[number];

/** What the page says about a game that it stores. */
export interface GameReport {
  readonly status: GameStatus;
  /** The name of the level on the board. */
  readonly level: string;
  readonly score: number;
  /** `{version, replay, options, ghost?}`. A listed game that is over has none. */
  readonly document?: StoredDocument;
}

/** A game that is or was under way. */
export interface StoredGame extends GameReport {
  /** Stands for one playing, from its first step to its last, in any tab. */
  readonly mark: string;
  /** Tells apart the ways in which different tabs have played it on. */
  readonly branch: string;
  readonly mode: string;
  readonly date: string;
}

/** A try at a puzzle, solved or not. */
export interface PuzzleTry {
  /** It is `assisted` if a hint was taken. */
  readonly replay: unknown;
  /** When its last move was made. */
  readonly at: number;
  /** The puzzle's par, if the page knew it. */
  readonly par?: number;
}

/** A draft as one of its page's writes left it. */
export interface DraftVersion {
  readonly id: string;
  readonly serial: number;
}

/** What is, or was, in an editor. */
export interface StoredDraft extends DraftVersion {
  /** Whether it has no changes that would be lost with it. */
  readonly isClean: boolean;
  readonly date: string;
  readonly document: StoredDocument;
}

/** What a bot says to a step. With no move, its snake goes straight on. */
export interface BotAnswer {
  readonly move?: Direction;
  /** What it did wrong. */
  readonly fault?: string;
  /** Whether it can't go on with this game. */
  readonly isDead?: boolean;
  /** Why, in words that follow "it". */
  readonly reason?: string;
}

/** What a tab asks a bot, over its socket. With `isLast` it only ends the bot's game. */
export type BotQuestion = MatchNews & {
  readonly bot: number;
  readonly game: string;
  readonly seat: number;
  readonly isLast: boolean;
};

/** Games won, drawn and lost. */
export interface Tally {
  won: number;
  drawn: number;
  lost: number;
}

/** A game of a contest. `seats` has each snake's bot, and `placings` its place, from 1. */
export interface ContestGame {
  readonly index: number;
  readonly seats: readonly number[];
  readonly placings: readonly number[];
  readonly steps: number;
}

/** A contest as it stands. A bot is its place in `names`. */
export interface ContestNews {
  readonly title: string;
  readonly names: readonly string[];
  readonly games: number;
  readonly played: number;
  readonly isRunning: boolean;
  readonly standings: readonly {
    bot: number;
    rank: number;
    points: number;
    against: readonly Tally[];
  }[];
  /** The bots that those have played. */
  readonly rivals: readonly number[];
  readonly recent: readonly ContestGame[];
}

/** What the server sends over a tab's socket. */
export type Push =
  | { readonly type: "answer"; readonly ask: number; readonly answer: BotAnswer }
  /** Something may have been stored. */
  | { readonly type: "stored" }
  | { readonly type: "contest"; readonly news: ContestNews };

/** What `snake play` was asked for. */
export interface Launch {
  /** The text of the level named on the command line. */
  readonly level?: string;
  /** The text of the replay named there instead. */
  readonly replay?: string;
  readonly seed?: number;
  readonly slow: boolean;
  readonly variant?: Variant;
  /** One of Battlesnake's, for Versus and Watch. */
  readonly ruleSet?: string;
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
  /** Whether the launch's level is a puzzle, and so not that one. */
  readonly isPuzzle?: boolean;
  /** Tells the launch's replay from any other. */
  readonly replayId?: string;
  /** Whether that level is neither built in nor saved. */
  readonly isFileLevel: boolean;
  /** The first game's seed, so that the page shows the same game as the server rendered. */
  readonly seed: number;
  readonly settings: unknown;
  readonly player: PlayerNames;
  /** The names of the bots that the command line gave. */
  readonly bots?: readonly string[];
  /** Whether the page is there to show a contest. */
  readonly hasContest?: boolean;
  /** Whether what is stored will be gone when the server ends. */
  readonly isTemporary?: boolean;
  /** What the player should know about their data. */
  readonly notices: readonly string[];
}

type Empty = Record<string, never>;
type ScoreParams = { table: string; id: string };
type DocumentParams = { name: DocumentName };

/** Every route of the API. The page's requests and the server's handlers are both typed from this. */
export interface Routes {
  "GET /api/scores": { answer: Table[] };
  "POST /api/scores": { body: { replay: unknown; name?: string; mark?: string }; answer: Receipt };
  "PATCH /api/scores/:table/:id": {
    params: ScoreParams;
    body: { name: string; at?: number; remember?: boolean };
    answer: Table;
  };
  "GET /api/scores/:table/:id/replay": { params: ScoreParams; answer: StoredDocument };
  "GET /api/tables": { answer: TableName[] };
  "GET /api/tables/:table": { params: { table: string }; answer: Table | null };
  "GET /api/bests/:tables": { params: { tables: string }; answer: Best[] };
  "GET /api/tries/:table": { params: { table: string }; answer: number };
  "PUT /api/tries/:table/:mark": { params: { table: string; mark: string }; answer: Empty };
  "GET /api/dailies/:day": { params: { day: string }; answer: Dailies };
  "GET /api/saved-levels": { answer: LevelList };
  "PUT /api/saved-levels": { body: { text: string; seen?: number }; answer: SavedText };
  "POST /api/saved-levels/removed/:id": { params: { id: string }; answer: SavedText };
  "GET /api/games": { answer: StoredGame[] };
  "PUT /api/games/:mark": { params: { mark: string }; body: GameReport; answer: Empty };
  "GET /api/puzzles": { answer: PuzzleTry[] };
  "POST /api/puzzles": { body: PuzzleTry; answer: Empty };
  "DELETE /api/puzzles": { body: { text: string }; answer: Empty };
  "GET /api/drafts": { answer: StoredDraft[] };
  "PUT /api/drafts/:id": {
    params: { id: string };
    body: Omit<StoredDraft, "id" | "date"> & { replaces?: DraftVersion };
    answer: Empty;
  };
  "DELETE /api/drafts/:id": { params: { id: string }; body: { serial: number }; answer: Empty };
  "PATCH /api/settings": { body: { changes: object; at: number }; answer: Empty };
  "GET /api/player": { answer: PlayerNames };
  "PUT /api/player": { body: { name: string; at: number }; answer: Empty };
  "GET /api/data": { answer: object };
  "POST /api/data": { body: unknown; answer: { message: string } };
  "GET /api/changes": {
    answer: {
      revisions: Record<CollectionName, number>;
      notices: readonly string[];
      isTemporary: boolean;
    };
  };
  "GET /api/levels": { answer: string[] };
  "PUT /api/levels": { body: { text: string }; answer: { name: string } };
  "DELETE /api/levels": { body: { name: string }; answer: Empty };
  "GET /api/documents/:name": { params: DocumentParams; answer: StoredDocument | null };
  "PUT /api/documents/:name": { params: DocumentParams; body: object; answer: Empty };
  "DELETE /api/documents/:name": { params: DocumentParams; answer: Empty };
  "POST /api/bots/:bot": {
    params: { bot: string };
    body: { tab: string; game: string; seat: number; replay: unknown };
    answer: BotAnswer;
  };
  "GET /api/contest/pairs/:bot/:rival": {
    params: { bot: string; rival: string };
    answer: ContestGame[];
  };
  "GET /api/contest/games/:index": { params: { index: string }; answer: object };
  "GET /api/ping": { answer: { app: string; version: string; instance: string } };
  "POST /api/launches": { body: Partial<Launch>; answer: { path: string } };
  "POST /api/tabs": { body: { id: string; open: boolean }; answer: Empty };
  "POST /api/quit": { answer: Empty };
}

/** A method and a path. */
export type Route = keyof Routes;

/** What a route answers with. */
export type AnswerOf<R extends Route> = Routes[R]["answer"];
