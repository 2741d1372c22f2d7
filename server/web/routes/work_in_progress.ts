import { Fields } from "../../../model/base/json.ts";
import { cleanName } from "../../../model/base/text.ts";
import { parseWrittenLevel } from "../../../model/levels/text/stored_level.ts";
import { lazyReplayFromJson } from "../../../model/replays/reader.ts";
import { type DraftVersion, GAME_STATUSES } from "../../api/protocol.ts";
import type { Stores } from "../../stores/kinds.ts";
import { verifyTry } from "../../stores/puzzles.ts";
import { bodyOf, documentIn, tokenIn } from "../guards.ts";
import type { Handlers } from "./context.ts";

/** Unfinished games, tries at puzzles, and the editor's drafts. */
export function workInProgressHandlers(
  { games, puzzles, drafts }: Stores,
): Handlers<"/api/games" | "/api/puzzles" | "/api/drafts"> {
  return {
    "GET /api/games": () => games.list(),
    "PUT /api/games/:mark": async (c) => {
      const body = await bodyOf(c);
      const document = documentIn(body.raw("document"));
      await games.save(tokenIn(c, "mark"), {
        mode: lazyReplayFromJson(document.replay, "replay").setup.mode,
        level: cleanName(body.text("level")),
        score: body.integer("score", 0, Number.MAX_SAFE_INTEGER),
        status: body.choice("status", GAME_STATUSES),
      }, document);
      return {};
    },

    "GET /api/puzzles": () => puzzles.list(),
    "POST /api/puzzles": async (c) => {
      await puzzles.add(await verifyTry(await bodyOf(c), "replay"));
      return {};
    },

    "DELETE /api/puzzles": async (c) => {
      await puzzles.remove(parseWrittenLevel((await bodyOf(c)).text("text"), "text"));
      return {};
    },

    "GET /api/drafts": () => drafts.list(),
    "PUT /api/drafts/:id": async (c) => {
      const body = await bodyOf(c);
      const replaces = body.raw("replaces");
      await drafts.save(
        tokenIn(c, "id"),
        { serial: serialIn(body), isClean: body.raw("isClean") === true },
        documentIn(body.raw("document")),
        replaces === undefined ? undefined : versionIn(new Fields(replaces, "replaces")),
      );
      return {};
    },
    "DELETE /api/drafts/:id": async (c) => {
      await drafts.remove({ id: tokenIn(c, "id"), serial: serialIn(await bodyOf(c)) });
      return {};
    },
  };
}

function serialIn(fields: Fields): number {
  return fields.integer("serial", 0, Number.MAX_SAFE_INTEGER);
}

function versionIn(fields: Fields): DraftVersion {
  return { id: fields.text("id").slice(0, 64), serial: serialIn(fields) };
}
