import { localDay } from "../../model/base/calendar.ts";
import type { Needs } from "../state/stores.ts";

/** A timer set for midnight would be late after the computer has slept, so it looks this often. */
const LOOK_MS = 1000;

/** Moves on to the next Daily at midnight. One that has begun is played out, and counts for its day. */
export function followCalendar(
  { achievements, current }: Needs<"achievements" | "current">,
  signal: AbortSignal,
): void {
  const timer = setInterval(() => {
    const today = localDay(new Date());
    const game = current.main.peek();
    if (today === achievements.today.peek()) return;
    achievements.today.value = today;
    achievements.dailies.refresh();
    if (game.match.setup.day && game.session.phase === "ready") {
      current.replace(current.nextAfter(game));
    }
  }, LOOK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}
