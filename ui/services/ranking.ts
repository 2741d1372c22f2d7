import { messageOf } from "../../model/input_error.ts";
import { modeOf } from "../../model/modes/modes.ts";
import { replayToJson } from "../../model/replay_writer.ts";
import { DEAF_MS } from "../input/stray_keys.ts";
import type { Receipt } from "../protocol.ts";
import { requestTo } from "../remote/api.ts";
import { isFinal } from "../remote/outbox.ts";
import { type Game, mayBeRanked } from "../state/game.ts";
import type { Needs } from "../state/stores.ts";

type RankingStores = Needs<"current" | "outbox" | "scores" | "navigation" | "notices">;

/** How long a death, and a win, stay in view before the High Scores window covers them. */
const DEATH_MS = DEAF_MS + 200, WIN_MS = 2400;

/** Submits each finished game that has a table, and shows the place that it earned. */
export function submitScores(stores: RankingStores, signal: AbortSignal): void {
  const { current, outbox, notices } = stores;
  current.listen((game, { type }) => {
    const { match, session } = game;
    if (type !== "phase" || session.phase !== "over" || match.status === "playing") return;
    const hasTable = modeOf(match.setup).table(match.setup) !== undefined;
    if (mayBeRanked(game) && hasTable && match.score > 0) submit(stores, game);
  }, signal);
  outbox.listen("POST /api/scores", {
    answered: (receipt) => reportLateAnswer(stores, receipt),
    refused: ({ message }) => notices.show("score", { text: message }),
  });
}

async function submit(stores: RankingStores, game: Game): Promise<void> {
  const { current, outbox, scores, navigation, notices } = stores, { match } = game;
  const write = requestTo("POST /api/scores", { body: { replay: replayToJson(match.replay()) } });
  const wait = new Promise((done) => setTimeout(done, match.status === "won" ? WIN_MS : DEATH_MS));
  try {
    const receipt = await outbox.send(`score-${crypto.randomUUID()}`, write);
    await wait;
    const isStillThere = current.game.peek() === game && navigation.showsGame.peek() &&
      !navigation.dialog.peek();
    if (!receipt.rank || !isStillThere) return;
    scores.newScore.value = { receipt, game };
    navigation.open("scores");
  } catch (error) {
    const fate = isFinal(error) ? "" : " This game is kept, and will be saved when Snake is back.";
    notices.show("score", { text: messageOf(error) + fate });
  }
}

function reportLateAnswer({ scores, navigation, notices }: RankingStores, receipt: Receipt): void {
  const show = (): void => {
    scores.newScore.value = { receipt };
    navigation.open("scores");
  };
  notices.dismiss("error");
  notices.show(
    "score",
    receipt.rank
      ? { text: `Your game was saved, in place ${receipt.rank}.`, action: ["Show", show] }
      : { text: "Your game was sent. It is not in the top ten." },
  );
}
