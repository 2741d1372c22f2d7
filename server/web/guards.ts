import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { MAX_REPLAY_BYTES } from "../../model/replays/reader.ts";
import { MAX_EXPORT_BYTES } from "../api/protocol.ts";

/** Only the game's own page, or a program on this computer, gets an answer. */
export const ownPageOnly: MiddlewareHandler = async (c, next) => {
  const host = c.req.header("host") ?? "";
  const origin = c.req.header("origin");
  // Another name that resolves to this computer is how a foreign page would pose as ours.
  const isOwnHost = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host);
  const isOwnOrigin = origin === undefined || origin === `http://${host}`;
  // Scripts and images are fetched with no Origin. A link to the game is fine.
  const isEmbedded = /-site$/.test(c.req.header("sec-fetch-site") ?? "") &&
    !(c.req.path === "/" && c.req.header("sec-fetch-dest") === "document");
  if (!isOwnHost || !isOwnOrigin || isEmbedded) {
    throw new HTTPException(403, { message: "Only Snake's own page may use this server." });
  }
  await next();
};

/** A form on another page can send anything except JSON. */
const jsonWritesOnly: MiddlewareHandler = async (c, next) => {
  const isRead = c.req.method === "GET" || c.req.method === "HEAD";
  if (!isRead && !/^application\/json\s*(;|$)/i.test(c.req.header("content-type") ?? "")) {
    throw new HTTPException(415, { message: "A write needs the content type application/json." });
  }
  await next();
};

/** A contest's server has none of the user's data. A page keeps what it is refused so, for the game's. */
export const noStoring: MiddlewareHandler = async (c, next) => {
  if (c.req.method !== "GET" && !["/api/tabs", "/api/quit"].includes(c.req.path)) {
    throw new HTTPException(503, {
      message: "This Snake only shows a contest, and stores nothing.",
    });
  }
  await next();
};

function limitedTo(maxSize: number): MiddlewareHandler {
  const message = `The request is too large. The limit is ${maxSize / 2 ** 20} MB.`;
  return bodyLimit({
    maxSize,
    onError: () => {
      throw new HTTPException(413, { message });
    },
  });
}

/** What every request passes through, in order. */
export const GUARDS: readonly MiddlewareHandler[] = [
  secureHeaders({
    strictTransportSecurity: false,
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'none'"],
      frameAncestors: ["'none'"],
    },
  }),
  ownPageOnly,
  jsonWritesOnly,
  (c, next) => limitedTo(c.req.path === "/api/data" ? MAX_EXPORT_BYTES : MAX_REPLAY_BYTES)(c, next),
];
