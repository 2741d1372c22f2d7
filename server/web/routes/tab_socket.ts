import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { ownPageOnly, tokenIn } from "../guards.ts";
import type { Tabs } from "../tabs.ts";

/** The socket that each tab holds open. No header can be added to its answer, so it has one guard only. */
export function tabSocketRoute(tabs: Tabs): Hono {
  return new Hono().get("/api/tabs/:id", ownPageOnly, (c) => {
    const id = tokenIn(c, "id");
    if (c.req.header("upgrade")?.toLowerCase() !== "websocket") {
      throw new HTTPException(400, { message: "This route is a WebSocket." });
    }
    // A computer that sleeps would miss the pings.
    const { socket, response } = Deno.upgradeWebSocket(c.req.raw, { idleTimeout: 0 });
    socket.onopen = () => tabs.follow(id, socket);
    return response;
  });
}
