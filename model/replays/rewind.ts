import { SPEEDS } from "../game/rules.ts";
import type { Match, Replay } from "../matches/match.ts";
import { Playback } from "./playback.ts";

/** How far before a death a second chance begins. */
const SECOND_CHANCE_MS = 3000;

/** A replay's match after so many steps, to be played on by someone else. It is never ranked. */
export function takenOverAt(replay: Replay, steps: number): Match {
  const playback = new Playback({
    ...replay,
    steps,
    assisted: true,
    givenUp: false,
    pausedAt: undefined,
    forfeits: [],
  });
  while (!playback.done) playback.step();
  return playback.match;
}

/** The step three seconds before a match's latest, or the start of that game if it is younger. */
export function secondChanceStep({ steps, game, setup }: Match): number {
  const back = Math.ceil(SECOND_CHANCE_MS * game.pace / 100 / SPEEDS[setup.speed].stepMs);
  return steps - Math.min(back, game.tick);
}
