import { DEFAULT_PORT } from "../../api/protocol.ts";
import type { Flag } from "./command.ts";

/** The flags of a command that serves the page. */
export const PAGE_FLAGS: readonly Flag[] = [
  {
    name: "port",
    value: "N",
    help:
      `serve on this port; 0 is any free one (default: ${DEFAULT_PORT} for the game, if it is free)`,
  },
  { name: "no-open", help: "don't open the browser" },
];
