import type { Intent, Steering } from "../input/intent.ts";
import { isOnAutopilot } from "../play/seated_match.ts";
import type { Game } from "../state/game.ts";
import type { Needs } from "../state/stores.ts";
import {
  race,
  raceBest,
  type RaceStores,
  restart,
  stopRacing,
  takeOver,
  tryAgain,
  withNewSpeed,
} from "./another_go.ts";
import { obeyInPuzzle, type PuzzleStores } from "./puzzle_commands.ts";

/** What acting on an intent needs. */
export type ControlStores = RaceStores & PuzzleStores & Needs<"navigation" | "settings" | "player">;

/** The steps that each direction winds a replay by. */
const WINDING = { N: 10, E: 1, S: -10, W: -1 } as const;

/** Does what an intent means on the screen that is showing. */
export function obey(stores: ControlStores, intent: Intent): void {
  const { navigation, settings } = stores;
  const screen = navigation.screen.peek();
  if (["stopped", "contest", "feedback"].includes(screen)) return;
  if (intent.type === "mute") settings.toggleMuted();
  else if (intent.type === "menu") navigation.open("menu");
  else if (screen === "puzzle") obeyInPuzzle(stores, intent);
  else if (intent.type === "back" && screen !== "game") goBack(stores);
  else if (screen === "replay") obeyInReplay(stores, intent);
  else if (screen !== "editor") obeyInGame(stores, intent);
}

function goBack({ navigation }: ControlStores): void {
  const screen = navigation.screen.peek();
  if (screen === "replay") navigation.leaveReplay();
  else navigation.go(screen === "trial" ? "editor" : "game");
}

function obeyInReplay(stores: ControlStores, intent: Intent): void {
  const player = stores.replay.state.peek()?.player;
  if (intent.type === "pause" || intent.type === "confirm") player?.toggle();
  else if (intent.type === "steer") player?.nudge(WINDING[intent.direction]);
  else if (player?.replay.setup.seats !== 1 || player.replay.setup.mode === "puzzle") return;
  else if (intent.type === "race") race(stores, player.replay);
  else if (intent.type === "rewind") takeOver(stores, player.replay, player.session.match.steps);
}

function obeyInGame(stores: ControlStores, intent: Intent): void {
  const { current, settings } = stores;
  const game = current.game.peek();
  const { session } = game;
  switch (intent.type) {
    case "steer":
      return steer(game, intent);
    case "back":
      return game.ghost && session.phase === "ready" ? stopRacing(stores) : session.pause();
    case "pause":
      return session.needsFrames ? session.pause() : session.start();
    case "confirm":
      return session.phase === "over" ? current.playAgain() : session.start();
    case "restart":
      return restart(stores);
    case "rewind":
      return tryAgain(stores);
    case "race":
      return session.isLive || !game.mode.leavesTrace ? undefined : raceBest(stores);
    case "name":
      // While the first name is asked for, an N may be its first letter.
      return session.isLive || stores.player.isAsked ? undefined : stores.navigation.open("player");
    case "slow":
      // The date picks a Daily's speed and the ghost a race's, so there the key would show no effect.
      if (session.isUnderWay || game.mode.name === "daily" || game.ghost) return;
      withNewSpeed(stores, () => settings.toggleSlow());
  }
}

/** Passes a turn to the seat of whoever asked for it. A lone person has the first two sets of keys. */
function steer(game: Game, { direction, player, device }: Steering): void {
  const { session, players } = game;
  if (players.length === 1) {
    if (device === "keys" && player >= 2) return;
    if (isOnAutopilot(game) && session.isLive) session.takeOver(0);
    return session.steer(direction);
  }
  const { people } = session;
  const seat = people[people.length === 1 && player < 2 ? 0 : player];
  if (seat !== undefined) session.steer(direction, seat);
  else if (session.phase === "ready") session.start();
}
