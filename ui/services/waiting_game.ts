// Keeps the game that waits for a key true to what the player has chosen.
import { parseWrittenLevel } from "../../model/levels/text/stored_level.ts";
import { formatLevel } from "../../model/levels/text/writer.ts";
import { parseReplay } from "../../model/replays/reader.ts";
import { formatReplay } from "../../model/replays/writer.ts";
import type { Variant } from "../../model/rules/twists/variant.ts";
import { race } from "../commands/another_go.ts";
import { classic } from "../modes/classic.ts";
import { daily } from "../modes/daily.ts";
import { sprint } from "../modes/sprint.ts";
import type { Needs } from "../state/stores.ts";

/** Sets that game up again whenever the speed is changed, from wherever. */
export function followSpeed(
  { current, settings }: Needs<"current" | "settings">,
  signal: AbortSignal,
): void {
  const stop = settings.speed.subscribe((speed) => {
    const game = current.main.peek();
    const { mode, match, session, ghost } = game;
    const isWaiting = session.phase === "ready" && match.steps === 0 && !ghost;
    if (isWaiting && mode.hasSpeedPicker && match.setup.speed !== speed) {
      current.replace(current.nextAfter(game));
    }
  });
  signal.addEventListener("abort", stop);
}

/** Brings back the Sprint, the twists, the Daily or the race that this tab had before a reload, and remembers the next. */
export function rememberSetup(
  { current, tabMemory }: Needs<"current" | "tabMemory">,
  signal: AbortSignal,
): void {
  const last = tabMemory.get<{ mode: string; level: string; variant?: Variant; ghost?: string }>(
    "setup",
  );
  if (last?.ghost) race({ current }, parseReplay(last.ghost, "ghost"));
  else if (last?.mode === daily.name) current.start(daily);
  else if (last) {
    current.start(last.mode === sprint.name ? sprint : classic, {
      levels: [parseWrittenLevel(last.level, "untitled")],
      variant: last.variant,
    });
  }
  const stop = current.main.subscribe(({ mode, ghost, match: { level, setup: { variant } } }) => {
    const isChosen = ghost || mode === sprint || mode === daily || mode === classic && variant;
    const setup = isChosen &&
      {
        mode: mode.name,
        level: formatLevel(level),
        variant,
        ghost: ghost && formatReplay(ghost.replay),
      };
    tabMemory.set("setup", setup || undefined);
  });
  signal.addEventListener("abort", stop);
}
