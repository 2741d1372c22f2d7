import type { Game } from "../modes/game.tsx";
import type { Shell } from "../shell.ts";
import { describeBearings, needsBearings } from "./bearings.ts";
import { playBeat, playEvents, playFanfare, wakeSound } from "./sound.ts";

/** Gives a game its sounds and its announcements. Returns what stops them. */
export function commentate(shell: Shell, game: Game): () => void {
  const { session, match } = game;
  let { phase, count } = session, { steps } = match;
  return session.subscribe((events) => {
    const entered = session.phase === phase ? undefined : session.phase;
    const hasEnded = entered && match.roundOver;
    const isBeat = session.phase === "countdown" && session.count !== count;
    const hasMoved = match.steps !== steps;
    ({ phase, count } = session), ({ steps } = match);

    if (!shell.settings.muted) {
      if (entered === "playing") wakeSound();
      if (isBeat) playBeat();
      playEvents(events, match.game);
      if (hasEnded && session.isTriumph) playFanfare();
    }

    if (hasEnded) return shell.announce(game.outcome().join(". ").replace("!.", "!"));
    if (entered === "paused") return shell.announce("Paused.");
    if (isBeat) return shell.announce(String(count));
    const hasEaten = session.people.length > 0 && events.some(({ type }) => type === "ate");
    const guides = match.setup.speed === "extra-slow" && phase === "playing" &&
      (entered || events.length > 0 || hasMoved && needsBearings(match.game));
    const line = [hasEaten && game.scoreLine(), guides && describeBearings(match.game)].filter(
      Boolean,
    );
    if (line.length > 0) shell.announce(line.join(" "));
  });
}
