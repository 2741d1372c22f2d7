// What the page and the server say to each other. docs/server.md lists the routes.
import type { Direction } from "../../model/base/geometry.ts";
import type { Level } from "../../model/levels/level.ts";
import type { MatchNews } from "../../model/replays/news.ts";
import type { Variant } from "../../model/rules/twists/variant.ts";
import type { KindName } from "../stores/kinds.ts";
import type { PlayerNames } from "../stores/player_names.ts";
import type { Done, Handler } from "../stores/route.ts";
import type { DATA_ROUTES } from "./data_routes.ts";
import type { Opening } from "./page_file.ts";

/** What to tell the player when the server can't be reached. */
export const NOT_RUNNING = "Snake isn't running. Start it again.";

/** The largest file that can be imported. */
export const MAX_EXPORT_BYTES = 256 * 2 ** 20;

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
  /** About how long the rest will take, once that can be told. */
  readonly secondsLeft?: number;
  readonly standings: readonly {
    bot: number;
    rank: number;
    points: number;
    forfeits: number;
    /** The first fault that cost it a game, in words that follow "it". */
    problem?: string;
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
  /** The moves that whoever sent that level's link took, if it is a puzzle. */
  readonly moves?: number;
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
  /** Whether there is a program to end. */
  readonly canQuit?: boolean;
  /** Where the data is kept, as a sentence, if the player needs to know. */
  readonly whereKept?: string;
  /** The address of the game's icon, if it is not served. */
  readonly icon?: string;
  /** What a saved page shows first. */
  readonly opening?: Opening;
  /** Whether what is stored will be gone when the server ends. */
  readonly isTemporary?: boolean;
  /** What the player should know about their data. */
  readonly notices: readonly string[];
}

/** The routes that are about the running program, and not about what is stored. */
export interface ProgramRoutes {
  "GET /api/changes": {
    answer: {
      revisions: Record<KindName, number>;
      notices: readonly string[];
      isTemporary: boolean;
    };
  };
  "GET /api/contest/pairs/:bot/:rival": { answer: ContestGame[] };
  "GET /api/contest/games/:index": { answer: object };
  "GET /api/page": { answer: { html: string } };
  "GET /api/ping": { answer: { app: string; version: string; instance: string } };
  "POST /api/launches": { body: Partial<Launch>; answer: { path: string } };
  "POST /api/tabs": { body: { id: string; open?: boolean }; answer: Done };
  "POST /api/quit": { answer: Done };
}

type ShapeOf<H> = H extends Handler<never, infer Body, infer Answer>
  ? [Body] extends [never] ? { answer: Answer } : { body: Body; answer: Answer }
  : never;

type Routes = ProgramRoutes & { [R in keyof typeof DATA_ROUTES]: ShapeOf<typeof DATA_ROUTES[R]> };

/** A method and a path. The page's requests are typed from the handlers. */
export type Route = keyof Routes;

/** What a route answers with. */
export type AnswerOf<R extends Route> = Routes[R]["answer"];

/** The names that follow the colons of a path. */
type ParamsIn<Path> = Path extends `${string}:${infer Name}/${infer Rest}` ? Name | ParamsIn<Rest>
  : Path extends `${string}:${infer Name}` ? Name
  : never;

/** A route's `params` and `body`, as far as it has them. */
export type RequestOf<R extends Route> =
  & Omit<Routes[R], "answer">
  & ([ParamsIn<R>] extends [never] ? unknown : { params: Record<ParamsIn<R>, string> });

/** A fixed port lets an open tab find the server again after a restart. */
export const DEFAULT_PORT = 17365;
