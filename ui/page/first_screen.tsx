import type { VNode } from "preact";
import { Bar } from "../screens/game/bar.tsx";
import { GameBoard } from "../screens/game/game_board.tsx";
import { PlayMargin } from "../screens/home/play_margin.tsx";
import { ProgressMargin } from "../screens/home/progress_margin.tsx";
import { LiveRegion, NoticeList } from "../screens/notices/notices.tsx";
import type { Stores } from "../state/stores.ts";

/** The islands that the server renders, by the `data-island` of their places in the frame. */
export function firstScreenIslands(
  stores: Stores,
): Record<"bar" | "board" | "play" | "progress" | "notices" | "announcer", VNode> {
  return {
    bar: <Bar {...stores} />,
    board: <GameBoard {...stores} />,
    play: <PlayMargin {...stores} />,
    progress: <ProgressMargin {...stores} />,
    notices: <NoticeList {...stores} />,
    announcer: <LiveRegion announcer={stores.announcer} />,
  };
}
