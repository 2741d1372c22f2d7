import type { Launch } from "../../api/protocol.ts";
import type { PageBots } from "../../bots/page_bots.ts";
import type { Projector } from "../../contest/projector.ts";
import type { Storage } from "../../storage/storage.ts";
import type { Page } from "../assets.ts";
import type { Launches } from "../launches.ts";
import type { Tabs } from "../tabs.ts";

/** What the routes work with. */
export interface AppContext {
  readonly storage: Storage;
  readonly page: Page;
  readonly launches: Launches;
  /** What the command line asked for. */
  readonly launch: Launch;
  /** Tells this run of the server from any other. */
  readonly instance: string;
  readonly tabs: Tabs;
  readonly bots: PageBots;
  /** The contest that the page is to show. */
  readonly projector?: Projector;
  quit(): void;
  /** Tells whoever started the server about a fault. */
  warn(message: string): void;
}
