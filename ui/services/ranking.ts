import { batch, effect, signal } from "@preact/signals";
import { modeOf } from "../../model/modes/modes.ts";
import { replayToJson } from "../../model/replay_writer.ts";
import { DEAF_MS, dropStrayKeys } from "../input/stray_keys.ts";
import { isOnAutopilot } from "../play/seated_match.ts";
import { NOT_RUNNING } from "../protocol.ts";
import { requestTo } from "../remote/api.ts";
import { type Game, mayBeRanked } from "../state/game.ts";
import type { GameEnd, NewScore } from "../state/scores.ts";
import type { Needs } from "../state/stores.ts";

type RankingStores = Needs<
  | "current"
  | "connection"
  | "scores"
  | "navigation"
  | "notices"
  | "settings"
  | "tabMemory"
  | "achievements"
>;

/** How long a death, and a win, stay in view before the result appears. */
const DEATH_MS = DEAF_MS + 200, WIN_MS = 2400;

/** Submits each finished game that has a table. One that earns a place gets its window, unless it was given up. */
export function submitScores(stores: RankingStores, abort: AbortSignal): void {
  const { current, connection: { outbox }, scores, navigation, notices, settings, tabMemory } =
    stores;
  /** The games whose first try has not failed, by their keys in the outbox. */
  const submitted = new Map<string, Game>();
  const amendEnd = (game: Game, changes: Partial<GameEnd>): void => {
    const end = scores.latestEnd.peek();
    if (end?.game === game) scores.latestEnd.value = { ...end, ...changes };
  };
  // The scores that still await their window outlast a reload.
  const unnamed = signal<readonly NewScore[]>(tabMemory.get("unnamed") ?? []);
  unnamed.subscribe((waiting) =>
    tabMemory.set("unnamed", waiting.map(({ receipt }) => ({ receipt })))
  );

  const submit = async (game: Game): Promise<void> => {
    const { match, mark } = game, key = `score-${crypto.randomUUID()}`;
    submitted.set(key, game);
    await outbox.post(
      key,
      requestTo("POST /api/scores", { body: { replay: replayToJson(match.replay()), mark } }),
    );
    submitted.delete(key);
    if (!outbox.isWaiting(key)) return;
    if (game === current.main.peek()) scores.anticipate(game);
    notices.show("score", {
      text: `${NOT_RUNNING} This game is kept, and will be saved when Snake is back.`,
    });
  };
  current.listen((game, { type }) => {
    const { match, session } = game;
    if (
      type !== "phase" || session.phase !== "over" || match.setup.seats > 1 || isOnAutopilot(game)
    ) return;
    const isRanked = mayBeRanked(game) && modeOf(match.setup).table(match.setup) !== undefined;
    // A Daily with no points is still a try.
    if (isRanked && (match.score > 0 || match.setup.day && match.steps > 0)) submit(game);
    if (match.givenUp) return;
    // This stands until the server has answered, which it may not.
    const rows = scores.own.peek()?.rows;
    const isNewBest = isRanked && rows !== undefined && match.score > (rows[0]?.score ?? 0);
    scores.latestEnd.value = { game, isNewBest, isJustNow: true };
    setTimeout(
      () => amendEnd(game, { isJustNow: false }),
      match.status === "won" ? WIN_MS : DEATH_MS,
    );
  }, abort);

  outbox.listen("POST /api/scores", {
    answered(receipt, key) {
      const game = submitted.get(key), { rank } = receipt;
      if (rank && !game?.match.givenUp) unnamed.value = [...unnamed.peek(), { receipt, game }];
      scores.refresh();
      stores.achievements.dailies.refresh();
      if (game) return amendEnd(game, { isNewBest: rank === 1 });
      const text = rank
        ? `Your game was saved, in place ${rank}.`
        : "Your game was sent. It is not in the top ten.";
      notices.dismiss("error");
      notices.show("score", { text });
    },
  });

  const stop = effect(() => {
    const [next, ...later] = unnamed.value, { game, phase } = current.state.value;
    const { screen, dialog } = navigation.address.value;
    if (dialog !== "scores" && screen !== "replay") scores.newScore.value = undefined;
    const end = scores.latestEnd.value;
    const isBusy = ["playing", "countdown", "between"].includes(phase) ||
      end?.game === game && end.isJustNow;
    if (!next || isBusy || screen !== "game" || dialog) return;
    // Someone who has hurried on to the next game is about to steer, not to type.
    if (next.game && next.game !== game) dropStrayKeys(settings.current.peek().keys, abort);
    batch(() => {
      unnamed.value = later;
      scores.newScore.value = next;
      scores.shown.set(next.receipt.table);
      navigation.open("scores", next.receipt.table.id);
    });
  });
  abort.addEventListener("abort", stop);
}
