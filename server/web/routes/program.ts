import * as v from "valibot";
import { Fields } from "../../../model/base/json.ts";
import { parseJson } from "../../../model/base/json_text.ts";
import { MAX_SEED } from "../../../model/base/random.ts";
import { RULE_SETS } from "../../../model/rules/battlesnake/rule_set.ts";
import { parseVariant } from "../../../model/rules/twists/variant.ts";
import type { AnswerOf, Launch, ProgramRoutes } from "../../api/protocol.ts";
import { found } from "../../stores/errors.ts";
import { bodiless, type Handler, taking } from "../../stores/route.ts";
import { DOCUMENT, FLAG, integer, objectOf, oneOf, TEXT, TOKEN } from "../../stores/schema.ts";
import { VERSION } from "../../version.ts";
import { checkLaunch } from "../launches.ts";
import { changesIn } from "../pushes.ts";
import type { AppContext } from "./context.ts";

const LAUNCH = objectOf({
  level: v.optional(TEXT),
  replay: v.optional(TEXT),
  moves: v.optional(integer(0, 9_999_999)),
  seed: v.optional(integer(0, MAX_SEED)),
  slow: v.optional(FLAG, false),
  variant: v.optional(DOCUMENT),
  ruleSet: v.optional(oneOf(Object.keys(RULE_SETS))),
});

/** The routes about the running program: finding it, following it, handing it a launch, its contest, and ending it. */
export const PROGRAM_ROUTES: {
  readonly [R in keyof ProgramRoutes]: Handler<AppContext, unknown, AnswerOf<R>>;
} = {
  "GET /api/ping": bodiless(({ instance }) => ({ app: "snake", version: VERSION, instance })),
  "GET /api/page": bodiless(async ({ page }) => ({ html: await page.file() })),
  "GET /api/changes": bodiless(({ storage }) => changesIn(storage)),
  "POST /api/launches": taking(
    LAUNCH,
    (context, { variant, ...rest }) =>
      acceptLaunch(context, {
        ...rest,
        variant: variant && parseVariant(new Fields(variant, "variant")),
      }),
  ),
  "POST /api/tabs": taking(
    objectOf({ id: TOKEN, open: v.optional(FLAG, true) }),
    ({ tabs }, { id, open }) => tabs.report(id, open),
  ),
  "POST /api/quit": bodiless(({ quit }) => quit()),
  "GET /api/contest/pairs/:bot/:rival": bodiless(({ projector }, { bot, rival }) =>
    found(projector, "contest").gamesOf(Number(bot), Number(rival))
  ),
  "GET /api/contest/games/:index": bodiless(async ({ projector }, { index }) =>
    parseJson(await found(projector, "contest").replayOf(Number(index)), "replay") as object
  ),
};

async function acceptLaunch(
  { tabs, launches, launch: first }: AppContext,
  launch: Launch,
): Promise<{ path: string }> {
  checkLaunch(launch);
  // The launch is about to open a tab, so the server must not exit for want of one.
  tabs.cancel();
  const fields = ["level", "seed", "replay", "slow", "variant", "ruleSet"] as const;
  const isLikeFirst = fields.every((field) => launch[field] === first[field]);
  return { path: isLikeFirst ? "/" : `/?launch=${await launches.add(launch)}` };
}
