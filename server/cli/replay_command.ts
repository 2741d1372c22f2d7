import { Playback, playReplay } from "../../model/playback.ts";
import { MAX_REPLAY_BYTES, parseReplay } from "../../model/replay_reader.ts";
import { count, decodeText, printable } from "../../model/text.ts";
import { readLimited } from "../files.ts";
import { type Command, UsageError } from "./command.ts";
import { describeGame, printBoard, stateLine } from "./game_text.ts";

const OUTCOMES = { playing: "unfinished", dead: "game over", won: "won" } as const;

/** `snake replay`. */
export const command: Command = {
  help: `Usage: snake replay FILE [--json]

Plays a replay file, and prints the outcome and the last board.

  --json   print every state instead, one line of JSON each, the start first`,
  switches: ["json"],
  options: [],
  maxOperands: 1,

  async run(args, terminal) {
    const [path] = args.operands;
    if (path === undefined) throw new UsageError("name a replay file");
    const replay = parseReplay(decodeText(await readLimited(path, MAX_REPLAY_BYTES), path), path);
    const match = playReplay(replay, printable(path));
    if (args.has("json")) {
      for (const playback = new Playback(replay);; playback.step()) {
        terminal.print(stateLine(playback.match.game));
        if (playback.done) return 0;
      }
    }
    const { mode, speed, seed } = replay.setup, { status, steps, score, apples, level } = match;
    const pilot = replay.assisted ? ", with the autopilot" : "";
    terminal.print(`Mode ${mode}, level ${level.name}, speed ${speed}, seed ${seed}${pilot}.`);
    terminal.print(
      `Outcome: ${OUTCOMES[status]} after ${count(steps, "step")}, ` +
        `with ${count(score, "point")} from ${count(apples, "apple")}.`,
    );
    terminal.print(describeGame(match.game));
    printBoard(terminal, match.game);
    return 0;
  },
};
