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
import { ghostAfter } from "../state/current_game.ts";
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

/** What a tab remembers of the game that it would play next. */
interface RememberedSetup {
  /** What the page was launched with. A launch with anything else comes first. */
  readonly launch: string;
  readonly mode: string;
  readonly level: string;
  readonly variant?: Variant;
  readonly ghost?: string;
}

/** Brings back the Sprint, the twists, the Daily or the race that this tab had before a reload, and remembers the next. */
export function rememberSetup(
  { boot, current, tabMemory }: Needs<"boot" | "current" | "tabMemory">,
  signal: AbortSignal,
): void {
  const launch = JSON.stringify(boot.launch);
  const last = tabMemory.get<RememberedSetup>("setup");
  if (last?.launch === launch) bringBack({ current }, last);
  const remember = (): void => {
    const game = current.main.peek();
    const { mode, match: { level, setup: { variant } } } = game;
    const next = ghostAfter(game);
    const isChosen = next || mode === sprint || mode === daily || mode === classic && variant;
    const ghost = next && formatReplay(next);
    const setup: RememberedSetup = {
      launch,
      mode: mode.name,
      level: formatLevel(level),
      variant,
      ghost,
    };
    tabMemory.set("setup", isChosen ? setup : undefined);
  };
  signal.addEventListener("abort", current.main.subscribe(remember));
  current.listen(
    ({ session }, { type }) => type === "phase" && session.phase === "over" && remember(),
    signal,
  );
}

function bringBack(
  { current }: Needs<"current">,
  { mode, level, variant, ghost }: RememberedSetup,
): void {
  if (ghost) return race({ current }, parseReplay(ghost, "ghost"));
  if (mode === daily.name) return current.start(daily);
  const levels = [parseWrittenLevel(level, "untitled")];
  current.start(mode === sprint.name ? sprint : classic, { levels, variant });
}
