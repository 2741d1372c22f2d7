import { Fields } from "../../../model/base/json.ts";
import { MAX_SEED } from "../../../model/base/random.ts";
import { RULE_SETS } from "../../../model/rules/battlesnake/rule_set.ts";
import { parseVariant } from "../../../model/rules/twists/variant.ts";
import { fingerprint } from "../../../model/scores/table_id.ts";
import type { Launch } from "../../api/protocol.ts";
import { VERSION } from "../../version.ts";
import { bodyOf } from "../guards.ts";
import { checkLaunch } from "../launch_check.ts";
import { changesIn } from "../pushes.ts";
import type { AppContext, Handlers } from "./context.ts";

const MAX_LAUNCHES = 50;

/** What later runs of `snake play` asked for, each under an id that goes into the page's URL. */
export class Launches {
  readonly #byId = new Map<string, Launch>();

  /** The launch with this id, if it is recent. */
  get(id: string): Launch | undefined {
    return this.#byId.get(id);
  }

  /** Remembers a launch, and returns its id. */
  async add(launch: Launch): Promise<string> {
    const id = await fingerprint(JSON.stringify(launch));
    this.#byId.set(id, launch);
    if (this.#byId.size > MAX_LAUNCHES) this.#byId.delete([...this.#byId.keys()][0]);
    return id;
  }
}

/** The routes about the running program: finding it, following it, handing it a launch, and ending it. */
export function processHandlers(
  { instance, tabs, quit, storage, launch: first }: AppContext,
  launches: Launches,
): Handlers<"/api/ping" | "/api/changes" | "/api/launches" | "/api/tabs" | "/api/quit"> {
  return {
    "GET /api/ping": () => ({ app: "snake", version: VERSION, instance }),
    "GET /api/changes": () => changesIn(storage),
    "POST /api/launches": async (c) => {
      const body = await bodyOf(c);
      const launch: Launch = {
        level: body.raw("level") === undefined ? undefined : body.text("level"),
        replay: body.raw("replay") === undefined ? undefined : body.text("replay"),
        seed: body.raw("seed") === undefined ? undefined : body.integer("seed", 0, MAX_SEED),
        ruleSet: body.raw("ruleSet") === undefined
          ? undefined
          : body.choice("ruleSet", Object.keys(RULE_SETS)),
        slow: body.raw("slow") === true,
        variant: body.raw("variant") === undefined
          ? undefined
          : parseVariant(new Fields(body.raw("variant"), "variant")),
      };
      checkLaunch(launch);
      // The launch is about to open a tab, so the server must not exit for want of one.
      tabs.cancel();
      const isLikeFirst = launch.level === first.level && launch.seed === first.seed &&
        launch.replay === first.replay && launch.slow === first.slow && !launch.variant &&
        !first.variant && launch.ruleSet === first.ruleSet;
      return { path: isLikeFirst ? "/" : `/?launch=${await launches.add(launch)}` };
    },
    "POST /api/tabs": async (c) => {
      const body = await bodyOf(c);
      tabs.report(body.text("id").slice(0, 64), body.raw("open") !== false);
      return {};
    },
    "POST /api/quit": () => {
      quit();
      return {};
    },
  };
}
