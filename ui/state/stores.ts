import type { Boot } from "../../server/api/protocol.ts";
import type { GameMode } from "../modes/mode.ts";
import { FrameLoop } from "../play/frame_loop.ts";
import { Api, type Fetch } from "../remote/api.ts";
import { BrowserStorage, type StorageArea } from "../remote/browser_storage.ts";
import { Outbox } from "../remote/outbox.ts";
import { type Pushes, TabSocket } from "../remote/tab_socket.ts";
import { Achievements } from "./achievements.ts";
import { Announcer } from "./announcer.ts";
import { Bots } from "./bots.ts";
import { Connection } from "./connection.ts";
import { CurrentGame } from "./current_game.ts";
import { CurrentPuzzle } from "./current_puzzle.ts";
import { CurrentReplay } from "./current_replay.ts";
import { Levels } from "./levels.ts";
import { Navigation } from "./navigation.ts";
import { Notices } from "./notices.ts";
import { PlayerName } from "./player_name.ts";
import { Progress } from "./progress.ts";
import { Puzzles } from "./puzzles.ts";
import { Scores } from "./scores.ts";
import { SettingsStore } from "./settings_store.ts";
import { UnfinishedGames } from "./unfinished_games.ts";
import { WatchOptions } from "./watch_options.ts";
import { WatchedContest } from "./watched_contest.ts";

/** Everything that one page knows. Making it starts nothing, so the server can render from it. */
export interface Stores {
  readonly boot: Boot;
  readonly connection: Connection;
  /** What this tab remembers across a reload. */
  readonly tabMemory: BrowserStorage;
  readonly frames: FrameLoop;
  readonly navigation: Navigation;
  readonly notices: Notices;
  readonly announcer: Announcer;
  readonly settings: SettingsStore;
  readonly player: PlayerName;
  readonly options: WatchOptions;
  readonly bots: Bots;
  readonly current: CurrentGame;
  readonly replay: CurrentReplay;
  readonly puzzle: CurrentPuzzle;
  readonly puzzles: Puzzles;
  readonly scores: Scores;
  readonly levels: Levels;
  readonly unfinished: UnfinishedGames;
  readonly progress: Progress;
  readonly achievements: Achievements;
  readonly contest: WatchedContest;
}

/** The stores that something needs, by name. It can't reach the others. */
export type Needs<Name extends keyof Stores> = Pick<Stores, Name>;

/** Where a page is. */
interface Environment {
  readonly fetch: Fetch;
  readonly pushes: Pushes;
  readonly localStorage: StorageArea;
  readonly sessionStorage: StorageArea;
}

/** A browser's, with its server unless something stands in for that. Naming a storage that is switched off throws. */
export function browserEnvironment(
  send: Fetch = (path, init) => fetch(path, init),
  pushes: Pushes = new TabSocket(),
): Environment {
  return {
    fetch: send,
    pushes,
    get localStorage() {
      return localStorage;
    },
    get sessionStorage() {
      return sessionStorage;
    },
  };
}

/** The stores of a page that opens on a game of `mode`. */
export function createStores(
  boot: Boot,
  mode: GameMode,
  environment: Environment = browserEnvironment(),
): Stores {
  const navigation = new Navigation(boot.hasContest, boot.opening?.feedback && "feedback");
  const notices = new Notices(navigation);
  const unsent = new BrowserStorage(() => environment.localStorage, "snake-unsent-1:");
  const tabMemory = new BrowserStorage(() => environment.sessionStorage, "snake-tab-1:");
  const api = new Api(environment.fetch);
  const outbox = new Outbox(api, unsent, ({ message }) => {
    notices.show("refused", { text: `That could not be saved. ${message}` });
  });
  const connection = new Connection(api, outbox, environment.pushes);
  const settings = new SettingsStore(boot, connection);
  connection.isTemporary.value = boot.isTemporary ?? false;
  const levels = new Levels(boot, api, settings);
  const bots = new Bots(boot.bots ?? [], connection.socket, notices);
  const current = new CurrentGame(boot, mode, { settings, levels, navigation, notices, bots });
  const puzzles = new Puzzles(connection, levels);
  for (const text of boot.notices) notices.show(text, { text });
  return {
    boot,
    connection,
    tabMemory,
    frames: new FrameLoop(),
    navigation,
    notices,
    announcer: new Announcer(),
    settings,
    player: new PlayerName(boot, connection),
    options: new WatchOptions(bots.offered.map(([player]) => player)),
    bots,
    current,
    replay: new CurrentReplay(navigation, api, tabMemory),
    puzzle: new CurrentPuzzle(puzzles, navigation, tabMemory),
    puzzles,
    scores: new Scores(connection, current, navigation, tabMemory),
    levels,
    unfinished: new UnfinishedGames(connection, tabMemory),
    progress: new Progress(connection),
    achievements: new Achievements(connection, levels),
    contest: new WatchedContest(connection, notices),
  };
}
