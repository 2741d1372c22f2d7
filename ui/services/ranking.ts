import { count, formatTime } from "../../model/base/text.ts";
import { modeOf } from "../../model/matches/modes/modes.ts";
import { replayToJson } from "../../model/replays/writer.ts";
import { scoreOf, shorterRuns } from "../../model/scores/sprint_times.ts";
import { countsTries, headingOf } from "../../model/scores/table_id.ts";
import type { Receipt } from "../../server/stores/scores/routes.ts";
import { isOnAutopilot } from "../play/seated_match.ts";
import { requestTo } from "../remote/api.ts";
import { type Game, mayBeRanked } from "../state/game.ts";
import type { Needs } from "../state/stores.ts";

type RankingStores = Needs<
  "current" | "connection" | "scores" | "navigation" | "notices" | "player" | "achievements"
>;

/** How long a death, and a win, stay in view before the result appears. */
const DEATH_MS = 800;
const WIN_MS = 2400;

/** Notes the end of each lone person's game, and submits it if it has a table. */
export function submitScores(stores: RankingStores, signal: AbortSignal): void {
  const { current, connection: { outbox }, scores, notices, player } = stores;
  /** The games that await an answer, by their keys in the outbox. */
  const submitted = new Map<string, Game>();
  /** Those keys whose games were played before any name was given. */
  const unnamed = new Set<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  const showResultIn = (game: Game, ms: number): void => {
    clearTimeout(timer);

    timer = setTimeout(() => scores.amendEnd(game, { isJustNow: false }), ms);
  };

  const refresh = (): unknown =>
    Promise.all([scores.refresh(), stores.achievements.dailies.refresh()]);
  const submit = async (game: Game): Promise<void> => {
    const { match, playingId } = game;
    const name = game.owner ?? player.name;
    const key = `score-${crypto.randomUUID()}`;
    const body = {
      replay: replayToJson({
        ...match.replay(),
        ...match.status === "playing" && { givenUp: true },
      }),
      mark: playingId,
      name,
    };
    submitted.set(key, game);
    if (game.owner === undefined && player.given === undefined) unnamed.add(key);
    await outbox.post(key, requestTo("POST /api/scores", { body }));
    if (!outbox.isWaiting(key)) return;
    if (game === current.main.peek()) scores.anticipate(game, name);
    const fate = outbox.isKept(key)
      ? "is kept, and will be saved as soon as it can be"
      : "is not saved yet, and will be lost if this page is closed";
    notices.show("unsent", { text: `This game ${fate}: ${outbox.obstacle}` });
  };

  current.listen((game, { type }) => {
    const { match, session } = game;
    if (type === "phase" && session.phase === "playing") {
      game.owner ??= player.given;
      scores.bestReplay.refresh();
    }
    // A paused Sprint may never be finished, and the targets that it has passed count already.
    const isPaused = type === "phase" && session.phase === "paused";
    if (isPaused && mayBeRanked(game) && shorterRuns(match).length > 0) submit(game);
    if (session.phase !== "over" || match.setup.seats > 1 || isOnAutopilot(game)) return;

    if (type !== "phase") return;
    const isRanked = mayBeRanked(game) && modeOf(match.setup).table(match.setup) !== undefined;
    // This stands until the server has answered, which it may not.
    const isNewBest = isRanked && scores.isBest(game);
    notices.dismiss("place");
    scores.latestEnd.value = { game, isNewBest, isJustNow: true, places: [] };
    if (!match.givenUp) {
      showResultIn(game, match.status === "won" && game.mode.name !== "sprint" ? WIN_MS : DEATH_MS);
    }
    if (isRanked && (scoreOf(match).score > 0 || shorterRuns(match).length > 0)) submit(game);
    else if (countsTries(match.setup)) refresh();
  }, signal);

  outbox.listen("POST /api/scores", {
    answered(receipt, key) {
      const game = submitted.get(key);
      const places = [receipt, ...receipt.shorter ?? []].filter(({ rank }) => rank);
      submitted.delete(key);
      notices.dismiss("unsent");
      if (game) scores.amendEnd(game, { isNewBest: receipt.rank === 1, places });
      if (game !== current.game.peek() || game.session.isUnderWay) showPlace(stores, places[0]);
      else if (receipt.rank && receipt.table.id === scores.own.peek()?.id) {
        scores.own.set(receipt.table);
      }
      if (unnamed.delete(key)) scores.noteUnnamed(places);
      if (player.given) scores.nameUnnamed(player.given);
      refresh();
    },
  });

  // Someone who moves on before the result appears has not seen their place.
  const stop = current.game.subscribe((game) => {
    const end = scores.latestEnd.peek();
    if (!end?.isJustNow || end.game === game) return;
    scores.amendEnd(end.game, { isJustNow: false });
    showPlace(stores, end.places[0]);
  });
  signal.addEventListener("abort", stop);
}

/** Puts the first name that is given on the scores that this tab has set without one. */
export function nameUnnamedScores(
  { player, scores }: Needs<"player" | "scores">,
  signal: AbortSignal,
): void {
  const stop = player.stored.subscribe(() => player.given && scores.nameUnnamed(player.given));
  signal.addEventListener("abort", stop);
}

function showPlace({ notices, navigation }: RankingStores, place: Receipt | undefined): void {
  if (!place) return;
  const { table, rank } = place;
  const row = table.rows[rank! - 1];
  const figure = row.time ? formatTime(row.time) : count(row.score, "point");
  notices.show("place", {
    text: `${row.name} is number ${rank} on ${headingOf(table)}, with ${figure}.`,
    action: ["Top ten", () => navigation.open("scores", table.id)],
  });
}
