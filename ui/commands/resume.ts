import { levelIdentity } from "../../model/levels/level.ts";
import { nameOfSeat } from "../../model/matches/standings.ts";
import { continues } from "../../model/replays/continues.ts";
import { playReplay, workLimitOf } from "../../model/replays/playback.ts";
import { describeVariant, type Variant } from "../../model/rules/twists/variant.ts";
import type { StoredGame } from "../../server/stores/games.ts";
import { modeFor } from "../modes/stored_mode.ts";
import { type Game, isWorthKeeping } from "../state/game.ts";
import type { Needs } from "../state/stores.ts";
import { readStoredGame, STORED_GAME } from "../state/unfinished_games.ts";

/** What carrying on a stored game needs. */
export type ResumeStores = Needs<"unfinished" | "current" | "notices" | "bots">;

/** Puts a stored game on the board, paused. */
export function continueGame(stores: ResumeStores, stored: StoredGame): void {
  stores.notices.attempt(() => stores.current.show(revive(stores, stored)));
}

/** Brings back the game that was left unfinished; or offers to, if another was asked for. */
export function resumeAtLaunch(
  stores: ResumeStores & Needs<"boot" | "levels" | "announcer" | "navigation">,
): void {
  const { boot, current, levels, announcer } = stores;
  const stored = stores.unfinished.toResume();
  if (!stored) return;
  const game = revive(stores, stored);
  const { level, variant } = boot.launch;
  const describe = (one?: Variant): string => describeVariant(one ?? {});
  const wantsAnother = level !== undefined &&
      levelIdentity(levels.chosen.peek()) !== levelIdentity(game.match.level) ||
    variant && describe(variant) !== describe(game.match.setup.variant);
  if (wantsAnother || current.main.peek().session.isUnderWay) return current.offer(game);
  current.replace(game);
  if (stores.navigation.showsGame.peek()) announcer.say("Your unfinished game is here, paused.");
}

/** If another tab has played the paused game on, or to its end, this one follows. */
export function followOtherTabs(stores: ResumeStores & Needs<"connection">): void {
  const { current, unfinished, notices, connection } = stores;
  const game = current.main.peek();
  const isIdle = isWorthKeeping(game) && !game.session.needsFrames && unfinished.has(game);
  if (!isIdle || connection.outbox.isWaiting("game-")) return;
  const own = game.match.replay();
  const alike = unfinished.list.peek()?.filter(({ mark }) => mark === game.playingId) ?? [];
  const further = alike.filter((stored) =>
    stored.document && continues(readStoredGame(stored).replay, own)
  );
  if (further.some((stored) => readStoredGame(stored).replay.steps === own.steps)) return;
  if (further.length > 0) {
    current.replace(revive(stores, further[0]));
    notices.show("unfinished", { text: "This game was played on in another tab." });
  } else if (alike.some(({ status }) => status === "over")) {
    // The server drops this write if the other tab played on from here, and else keeps the game.
    current.replace(current.nextAfter(game));
    notices.show("unfinished", { text: "That game has ended in another tab." });
  }
}

function revive({ current, unfinished, bots }: ResumeStores, stored: StoredGame): Game {
  const { replay, players, ghost, owner } = readStoredGame(stored);
  const game = current.create(
    modeFor(replay.setup.mode),
    playReplay(replay, STORED_GAME, workLimitOf(replay.setup)),
    players.map((player, seat) => bots.again(player, nameOfSeat(replay.setup, seat))),
    stored.mark,
    ghost,
  );
  game.owner = owner;
  unfinished.noteStored(game, stored.status);
  return game;
}
