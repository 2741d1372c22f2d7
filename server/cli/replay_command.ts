import type { Match } from "../../model/match.ts";
import {
  campaignStanding,
  matchWinner,
  nameOfSeat,
  standingsOf,
} from "../../model/modes/standings.ts";
import { Playback, playReplay } from "../../model/playback.ts";
import { MAX_REPLAY_BYTES, parseReplay } from "../../model/replay_reader.ts";
import { scoreOf } from "../../model/replays/sprint_times.ts";
import { count, decodeText, formatTime, grouped, printable } from "../../model/text.ts";
import { describeVariant } from "../../model/twists/variant.ts";
import { stateLine } from "../bots/state_line.ts";
import { readLimited, sourceName } from "../system/files.ts";
import { type Command, UsageError } from "./command.ts";
import { describeGame, printBoard } from "./game_text.ts";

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
    const source = sourceName(path),
      text = decodeText(await readLimited(path, MAX_REPLAY_BYTES), source);
    const replay = parseReplay(text, source), match = playReplay(replay, printable(source));
    if (args.has("json")) {
      for (const playback = new Playback(replay);; playback.step()) {
        terminal.print(stateLine(playback.match.game));
        if (playback.done) return 0;
      }
    }
    const { mode, speed, seed, variant, names, ruleSet } = replay.setup;
    const rules = ruleSet ? `, rules ${ruleSet}` : variant ? `, ${describeVariant(variant)}` : "",
      pilot = replay.assisted ? ", with the autopilot or taken over" : "";
    terminal.print(
      `Mode ${mode}, level ${match.level.name}, speed ${speed}, seed ${seed}${rules}${pilot}.`,
    );
    terminal.print(describeOutcome(match, replay.givenUp));
    for (const { step, seat, reason } of match.forfeits) {
      terminal.print(
        `${nameOfSeat(replay.setup, seat)} forfeited at step ${grouped(step)}: it ${reason}.`,
      );
    }
    terminal.print(describeGame(match.game, names));
    printBoard(terminal, match.game);
    return 0;
  },
};

function describeOutcome(match: Match, isGivenUp = false): string {
  const { status, score, apples, setup } = match, steps = count(match.steps, "step");
  if (setup.seats > 1) {
    const winner = matchWinner(match),
      rest = status !== "playing" ? "no winner" : isGivenUp ? "forfeited" : "unfinished";
    const standings = standingsOf(match).sort((a, b) => b.wins - a.wins).map(({ name, wins }) =>
      `${name} ${wins}`
    );
    return `Outcome: ${winner ? `${winner} won` : rest} after ${
      count(match.rounds.length, "round")
    } and ${steps}.\n` +
      `Rounds won: ${standings.join(", ")}.`;
  }
  const outcome = `Outcome: ${
    isGivenUp && status === "playing" ? "given up" : OUTCOMES[status]
  } after ${steps}, with ${count(score, "point")} from ${count(apples, "apple")}.`;
  const { time, paused } = scoreOf(match);
  if (time) return `${outcome}\nTime: ${formatTime(time)}${paused ? ", paused" : ""}.`;
  if (setup.mode !== "campaign") return outcome;
  const { number, lives } = campaignStanding(match);
  return `${outcome}\nOn level ${number}, with ${lives} ${lives === 1 ? "life" : "lives"} left.`;
}
