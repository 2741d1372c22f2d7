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

/** A stored document's fields, unchecked. */
export type StoredDocument = Readonly<Record<string, unknown>>;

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
  /** What the player should know about their data. */
  readonly notices: readonly string[];
}

type Empty = Record<string, never>;
type ScoreParams = { table: string; id: string };
type DocumentParams = { name: DocumentName };

/** Every route of the API. The page's requests and the server's handlers are both typed from this. */
export interface Routes {
  "GET /api/scores": { answer: Table[] };
  "POST /api/scores": { body: { replay: unknown; name?: string }; answer: Receipt };
  "PATCH /api/scores/:table/:id": { params: ScoreParams; body: { name: string }; answer: Table };
  "GET /api/scores/:table/:id/replay": { params: ScoreParams; answer: StoredDocument };
  "GET /api/levels": { answer: string[] };
  "PUT /api/levels": { body: { text: string }; answer: { name: string } };
  "DELETE /api/levels": { body: { name: string }; answer: Empty };
  "GET /api/documents/:name": { params: DocumentParams; answer: StoredDocument | null };
  "PUT /api/documents/:name": { params: DocumentParams; body: object; answer: Empty };
  "DELETE /api/documents/:name": { params: DocumentParams; answer: Empty };
  "GET /api/ping": { answer: { app: string; version: string; instance: string } };
  "POST /api/launches": { body: Partial<Launch>; answer: { path: string } };
  "POST /api/tabs": { body: { id: string; open: boolean }; answer: Empty };
  "POST /api/quit": { answer: Empty };
}

/** A method and a path. */
export type Route = keyof Routes;

/** What a route answers with. */
export type AnswerOf<R extends Route> = Routes[R]["answer"];
