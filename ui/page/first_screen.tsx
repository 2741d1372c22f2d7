import type { VNode } from "preact";
import { Bar } from "../screens/game/bar.tsx";
import { GameBoard } from "../screens/game/game_board.tsx";
import { LiveRegion, NoticeList } from "../screens/notices/notices.tsx";
import type { Stores } from "../state/stores.ts";

/** The islands that the server renders, by the `data-island` of their places in the frame. */
export function firstScreenIslands(
  stores: Stores,
): Record<"bar" | "board" | "notices" | "announcer", VNode> {
  return {
    bar: <Bar {...stores} />,
    board: <GameBoard {...stores} />,
    notices: <NoticeList {...stores} />,
    announcer: <LiveRegion announcer={stores.announcer} />,
  };
}
