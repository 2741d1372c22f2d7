import { messageOf } from "../../model/input_error.ts";
import { MODES } from "../../model/modes/modes.ts";
import { replayToJson } from "../../model/replay_writer.ts";
import { HUSH_MS, hushKeyboard } from "../input/hush.ts";
import { all } from "../input/intent.ts";
import type { Game } from "../modes/game.tsx";
import type { Receipt } from "../protocol.ts";
import { isFinal } from "../remote/outbox.ts";
import type { Shell } from "../shell.ts";

/** How long the board keeps the stage after a death, and after a win. */
const DEATH_MS = HUSH_MS + 200, WIN_MS = 2400;

/** Deals with the end of each round and of the match. Returns what stops it. */
export function followOutcome(shell: Shell, game: Game): () => void {
  const { session, match } = game;
  let rounds = match.rounds.length, unhush = (): void => {};
  return all(
    () => unhush(),
    session.subscribe(() => {
      // The server may be gone by the time that the game ends.
      if (session.phase === "playing") shell.loadScreens().catch(() => {});
      if (session.phase === "playing" && game.isWorthKeeping && shell.notices.has("resume")) {
        shell.offer(undefined);
      }
      if (match.rounds.length === rounds) return;
      rounds = match.rounds.length;
      game.roundEnded(shell);
      if (session.phase !== "over") return;
      unhush = hushKeyboard(shell.settings.keys);
      const hasTable = MODES[match.setup.mode].table(match.setup) !== undefined;
      if (game.isRanked && hasTable && match.score > 0) submit(shell, game);
    }),
  );
}

async function submit(shell: Shell, game: Game): Promise<void> {
  const { match } = game, data = { replay: replayToJson(match.replay()) };
  const letter = { method: "POST", path: "scores", data };
  const wait = new Promise((done) => setTimeout(done, match.status === "won" ? WIN_MS : DEATH_MS));
  try {
    const receipt = await shell.outbox.send<Receipt>(`score-${crypto.randomUUID()}`, letter);
    await wait;
    if (receipt.rank && shell.game === game && !shell.dialog && !shell.screen) {
      shell.visit("highScores", receipt, game);
    }
  } catch (error) {
    const fate = isFinal(error) ? "" : " This game is kept, and will be saved when Snake is back.";
    shell.notify("score", { text: messageOf(error) + fate });
  }
}
