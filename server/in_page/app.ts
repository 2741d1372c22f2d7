import { Hono } from "hono";
import { messageOf } from "../../model/base/input_error.ts";
import { bootFrom } from "../api/boot.ts";
import { DATA_ROUTES } from "../api/data_routes.ts";
import type { AnswerOf, Boot } from "../api/protocol.ts";
import { routerOf, withRefusals } from "../api/router.ts";
import { upgradedRecords } from "../old_formats/upgrade.ts";
import { type DataStores, forEachKind, type KindName, openStores } from "../stores/kinds.ts";
import { bodiless } from "../stores/route.ts";
import { openIndexedPlaces } from "./indexed_place.ts";
import { memoryPlace } from "./memory_place.ts";
import { recordsIn } from "./record_place.ts";

/** What stands in for the server in a page that has none. */
interface InPageApp {
  readonly boot: Boot;
  fetch(url: string, init: RequestInit): Promise<Response>;
}

const WHERE_KEPT =
  "It is kept in this browser, for this page's address, and the browser may clear it. Export it to keep it safe.";

/** The server's own routes and stores, over IndexedDB or else over memory. `html` is the page itself. */
export async function openInPageApp(html: string): Promise<InPageApp> {
  const notices: string[] = [];
  const notify = (problem: string): void => {
    const text = `Scores aren't being kept: ${problem}`;
    if (!notices.includes(text)) notices.push(text);
  };
  const indexed = await openIndexedPlaces().catch((error) => notify(messageOf(error)));
  const isTemporary = !indexed;
  const records = forEachKind((name) => recordsIn((indexed ?? memoryPlace)(name)));
  const stores = openStores((name) => upgradedRecords(name, records[name]));
  const changes = async (): Promise<AnswerOf<"GET /api/changes">> => {
    const revisions = forEachKind(() => 0);
    for (const name of Object.keys(records) as KindName[]) {
      revisions[name] = await records[name].revision().catch((
        error,
      ) => (notify(messageOf(error)), 0));
    }
    return { revisions, notices, isTemporary };
  };
  const routes = {
    ...DATA_ROUTES,
    "GET /api/changes": bodiless(changes),
    "GET /api/page": bodiless(() => ({ html })),
  };
  const app = withRefusals(new Hono().route("/", routerOf<DataStores>(routes, stores)), notify);
  return {
    boot: {
      ...await bootFrom(stores, { slow: false }),
      notices: [...notices],
      isTemporary,
      whereKept: isTemporary
        ? "It is not being kept: export it before you close this page."
        : WHERE_KEPT,
    },
    fetch: async (url, init) => await app.request(url, init),
  };
}
