import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import * as v from "valibot";
import { messageOf } from "../../../model/base/input_error.ts";
import { Fields } from "../../../model/base/json.ts";
import { parseJson } from "../../../model/base/json_text.ts";
import { MAX_REPLAY_BYTES } from "../../../model/replays/reader.ts";
import { MAX_BATTLESNAKES } from "../../../model/rules/battlesnake/rule_set.ts";
import type { Push } from "../../api/protocol.ts";
import type { PageBots } from "../../bots/page_bots.ts";
import { tokenIn } from "../../stores/route.ts";
import { AMOUNT, checked, FLAG, integer, objectOf, TOKEN } from "../../stores/schema.ts";
import { ownPageOnly } from "../guards.ts";
import type { AppContext } from "./context.ts";

/** The socket that each tab holds open. No header can be added to its answer, so it has one guard only. */
export function tabSocketRoute({ tabs, bots, projector }: AppContext): Hono {
  return new Hono().get("/api/tabs/:id", ownPageOnly, (c) => {
    const id = tokenIn(c.req.param(), "id");
    if (c.req.header("upgrade")?.toLowerCase() !== "websocket") {
      throw new HTTPException(400, { message: "This route is a WebSocket." });
    }
    // A computer that sleeps would miss the pings.
    const { socket, response } = Deno.upgradeWebSocket(c.req.raw, { idleTimeout: 0 });
    socket.onopen = () => {
      tabs.follow(id, socket);
      tabs.push({ type: "stored" }, id);
      if (projector) tabs.push({ type: "contest", news: projector.news() }, id);
    };
    socket.addEventListener("close", () => bots.leave(id));
    socket.addEventListener("message", async ({ data }) => {
      if (!String(data).startsWith("{") || data.length > MAX_REPLAY_BYTES) return;
      tabs.push(await answerTo(data, id, bots), id);
    });
    return response;
  });
}

async function answerTo(text: string, tab: string, bots: PageBots): Promise<Push> {
  let ask = 0;
  try {
    const json = parseJson(text, "request");
    ({ ask } = checked(objectOf({ ask: AMOUNT }), json, "request"));
    const question = checked(
      objectOf({
        bot: integer(0, bots.names.length - 1),
        game: TOKEN,
        seat: integer(0, MAX_BATTLESNAKES - 1),
        isLast: v.optional(FLAG),
      }),
      json,
      "request",
    );
    const news = new Fields(json, "request");
    return { type: "answer", ask, answer: await bots.move({ ...question, news, tab }) };
  } catch (error) {
    return { type: "answer", ask, answer: { fault: messageOf(error), isDead: true } };
  }
}
