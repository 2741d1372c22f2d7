import { FrameLoop } from "../play/frame_loop.ts";
import type { Boot } from "../protocol.ts";
import { Api } from "../remote/api.ts";
import { Documents } from "../remote/documents.ts";
import { Outbox } from "../remote/outbox.ts";
import { Announcer } from "./announcer.ts";
import { CurrentGame } from "./current_game.ts";
import { CurrentReplay } from "./current_replay.ts";
import type { GameMode } from "./game.ts";
import { ModeOptions } from "./mode_options.ts";
import { Navigation } from "./navigation.ts";
import { Notices } from "./notices.ts";
import { Progress } from "./progress.ts";
import { SavedLevels } from "./saved_levels.ts";
import { Scores } from "./scores.ts";
import { SettingsStore } from "./settings_store.ts";
import { UnfinishedGames } from "./unfinished_games.ts";

/** Everything that one page knows. Making it starts nothing, so the server can render from it. */
export interface Stores {
  readonly boot: Boot;
  readonly api: Api;
  readonly outbox: Outbox;
  readonly documents: Documents;
  readonly frames: FrameLoop;
  readonly navigation: Navigation;
  readonly notices: Notices;
  readonly announcer: Announcer;
  readonly settings: SettingsStore;
  readonly options: ModeOptions;
  readonly current: CurrentGame;
  readonly replay: CurrentReplay;
  readonly scores: Scores;
  readonly levels: SavedLevels;
  readonly unfinished: UnfinishedGames;
  readonly progress: Progress;
}

/** The stores that something needs, by name. It can't reach the others. */
export type Needs<Name extends keyof Stores> = Pick<Stores, Name>;

/** The stores of a page that opens on a game of `mode`. */
export function createStores(boot: Boot, mode: GameMode): Stores {
  const api = new Api(), outbox = new Outbox(api), documents = new Documents(api, outbox);
  const navigation = new Navigation(), notices = new Notices(navigation);
  const settings = new SettingsStore(boot, documents);
  for (const text of boot.notices) notices.show(text, { text });
  return {
    boot,
    api,
    outbox,
    documents,
    frames: new FrameLoop(),
    navigation,
    notices,
    announcer: new Announcer(),
    settings,
    options: new ModeOptions(),
    current: new CurrentGame(boot, mode, { settings, navigation, notices }),
    replay: new CurrentReplay(navigation),
    scores: new Scores(api, outbox),
    levels: new SavedLevels(api),
    unfinished: new UnfinishedGames(documents),
    progress: new Progress(documents),
  };
}
