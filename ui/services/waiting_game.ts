// Keeps the game that waits for a key true to what the player has chosen.
import { parseWrittenLevel } from "../../model/levels/text/stored_level.ts";
import { formatLevel } from "../../model/levels/text/writer.ts";
import type { Variant } from "../../model/rules/twists/variant.ts";
import { classic } from "../modes/classic.ts";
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

/** Brings back the Sprint or the twists that this tab had before a reload, and remembers the next. */
export function rememberSetup(
  { current, tabMemory }: Needs<"current" | "tabMemory">,
  signal: AbortSignal,
): void {
  const last = tabMemory.get<{ isSprint: boolean; level: string; variant?: Variant }>("setup");
  if (last) {
    current.start(last.isSprint ? sprint : classic, {
      levels: [parseWrittenLevel(last.level, "untitled")],
      variant: last.variant,
    });
  }
  const stop = current.main.subscribe(({ mode, match: { level, setup: { variant } } }) => {
    const isSprint = mode === sprint;
    const isChosen = isSprint || mode === classic && variant !== undefined;
    tabMemory.set("setup", isChosen ? { isSprint, level: formatLevel(level), variant } : undefined);
  });
  signal.addEventListener("abort", stop);
}
