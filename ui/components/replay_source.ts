import type { ReadonlySignal } from "@preact/signals";
import type { ReplayPlayer } from "../play/replay_player.ts";
import type { Change } from "../play/session.ts";
import type { BoardSource } from "./board_canvas.tsx";

/** A replay as what a board shows. `state` has its latest change. */
export function replaySource(
  player: ReplayPlayer,
  state: ReadonlySignal<{ change: Change } | undefined>,
): BoardSource {
  return {
    view() {
      const { game, glide, match } = player.session;
      return { game, glide, celebrates: match.status === "won" };
    },
    watch(changed, signal) {
      const stop = state.subscribe((now) =>
        changed(now?.change.type === "steps" ? now.change.events : [])
      );
      signal.addEventListener("abort", stop);
    },
  };
}
