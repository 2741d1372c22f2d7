// The ways into a game from another: restarting it, racing it, and taking it over.
import type { Replay } from "../../model/matches/match.ts";
import { secondChanceStep, takenOverAt } from "../../model/replays/rewind.ts";
import { modeFor } from "../modes/stored_mode.ts";
import { isOnAutopilot } from "../play/seated_match.ts";
import type { Game } from "../state/game.ts";
import type { Needs } from "../state/stores.ts";

/** What racing a listed score needs. */
export type RaceStores = Needs<"current" | "replay" | "scores" | "notices">;

/** Gives the game up as it stands, and starts another. A match of several rounds is paused first. */
export function restart({ current }: Needs<"current">): void {
  const { session, match } = current.game.peek();
  if (session.isUnderWay) {
    const isLong = match.setup.seats > 1 || match.rounds.length > 0;
    if (isLong && session.phase !== "paused") return session.interrupt();
    match.givenUp = true;
    session.abandon();
  }
  current.playAgain();
}

/** Changes the speed, and has a game wait at it. One that was waiting already follows by itself. */
export function withNewSpeed({ current }: Needs<"current">, change: () => void): void {
  const before = current.game.peek();
  change();
  if (current.game.peek() === before) current.playAgain();
}

/** Starts a game on a solo replay's setup, with that replay as its ghost. */
export function race({ current }: Needs<"current">, replay: Replay): void {
  current.show(current.raceAgainst(modeFor(replay.setup.mode), replay));
}

/** Leaves a race for a plain game of the same kind. */
export function stopRacing({ current }: Needs<"current">): void {
  const { mode, match: { setup: { levels, variant } } } = current.game.peek();
  current.start(mode, { levels, variant });
}

/** Races a listed score, unless the player has begun something else by the time its replay comes. */
export function raceScore(stores: RaceStores, table: string, id: string): void {
  const { current, replay, notices } = stores;
  const from = current.game.peek();
  notices.attempt(async () => {
    const recording = await replay.fetch([table, id]);
    if (current.game.peek() === from && !from.session.isLive) race(stores, recording);
  });
}

/** Races the top score of the current game's table: at once if its replay is at hand, so that no key is lost. */
export function raceBest(stores: RaceStores): void {
  const { current, scores, notices } = stores;
  const game = current.game.peek();
  const end = scores.latestEnd.peek();
  const table = scores.own.peek();
  const best = table?.rows.at(0);
  const ahead = scores.bestReplay.peek();
  if (end?.game === game && end.isNewBest) race(stores, game.match.replay());
  else if (!best) notices.show("level", { text: "There is no score to race here yet." });
  else if (ahead?.id === best.id) race(stores, ahead.replay);
  else raceScore(stores, table!.id, best.id);
}

/** Hands the player a solo replay after so many steps; or if it has ended there, just before. */
export function takeOver({ current }: Needs<"current">, replay: Replay, steps: number): void {
  const { mode } = current.game.peek();
  const there = takenOverAt(replay, steps);
  const match = there.status === "playing" ? there : takenOverAt(replay, secondChanceStep(there));
  const isTrial = mode.name === "trial" && replay.setup === current.game.peek().match.setup;
  const game = current.create(isTrial ? mode : modeFor(replay.setup.mode), match, ["person"]);
  current.show(game);
  // A level that has not begun waits for a key.
  if (match.game.tick > 0 && current.game.peek() === game) game.session.start();
}

/** Whether a game has ended in a lone person's death, which they may go back from. */
export function hasSecondChance(game: Game): boolean {
  const { match } = game;
  return match.status === "dead" && match.setup.seats === 1 && !isOnAutopilot(game);
}

/** Goes back to three seconds before the death that has just ended the game. */
export function tryAgain(stores: Needs<"current">): void {
  const game = stores.current.game.peek();
  if (hasSecondChance(game)) takeOver(stores, game.match.replay(), game.match.steps);
}
