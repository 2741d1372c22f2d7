import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { messageOf } from "../../../model/base/input_error.ts";
import { Fields } from "../../../model/base/json.ts";
import { parseJson } from "../../../model/base/json_text.ts";
import { MAX_REPLAY_BYTES } from "../../../model/replays/reader.ts";
import type { Push } from "../../api/protocol.ts";
import type { PageBots } from "../../bots/page_bots.ts";
import { ownPageOnly, tokenIn } from "../guards.ts";
import { seatIn } from "./bots.ts";
import type { AppContext } from "./context.ts";

/** The socket that each tab holds open. No header can be added to its answer, so it has one guard only. */
export function tabSocketRoute({ tabs, bots, projector }: AppContext): Hono {
  return new Hono().get("/api/tabs/:id", ownPageOnly, (c) => {
    const id = tokenIn(c, "id");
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
    const body = new Fields(parseJson(text, "request"), "request");
    ask = body.integer("ask", 0, Number.MAX_SAFE_INTEGER);
    const bot = body.integer("bot", 0, bots.names.length - 1);
    return { type: "answer", ask, answer: await bots.move({ ...seatIn(body), bot, tab }) };
  } catch (error) {
    return { type: "answer", ask, answer: { fault: messageOf(error), isDead: true } };
  }
}
