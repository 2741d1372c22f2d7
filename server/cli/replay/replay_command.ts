import { InputError } from "../../../model/base/input_error.ts";
import { startsAsJson } from "../../../model/base/json_text.ts";
import { hasLink, parseLink } from "../../../model/base/link.ts";
import { adviceOnNames, count, formatTime, grouped, printable } from "../../../model/base/text.ts";
import type { Match, Replay } from "../../../model/matches/match.ts";
import {
  campaignStanding,
  matchWinner,
  nameOfSeat,
  standingsOf,
} from "../../../model/matches/standings.ts";
import { Playback } from "../../../model/replays/playback.ts";
import { MAX_REPLAY_BYTES } from "../../../model/replays/reader.ts";
import { readReplayFile } from "../../../model/replays/replay_file.ts";
import type { GameManager } from "../../../model/rules/game_manager.ts";
import { describeVariant } from "../../../model/rules/twists/variant.ts";
import { scoreOf } from "../../../model/scores/sprint_times.ts";
import { stateLine } from "../../bots/state_line.ts";
import { readText, sourceName } from "../../system/files.ts";
import { botsIn, TIME_FLAGS, timeoutsIn, withPrepared } from "../common/bot_flags.ts";
import { type Command, UsageError } from "../common/command.ts";
import { describeGame, printBoard } from "../text/game_text.ts";
import type { Terminal } from "../text/terminal.ts";
import { askAgain, matchAt, questionAt, questionsTo, seatNamed } from "./replay_step.ts";

const OUTCOMES = { playing: "unfinished", dead: "game over", won: "won" } as const;

/** `snake replay`. */
export const command: Command = {
  usage: ["replay FILE [--json] [--step N] [--as NAME [--bot BOT]]"],
  about: "Plays a replay file, and prints the outcome and the last board.",
  flags: [
    { name: "json", help: "print every state instead, one line of JSON each, the start first" },
    {
      name: "step",
      value: "N",
      help: "show the position after N steps, with its bots' faults and stderr",
    },
    {
      name: "as",
      value: "NAME",
      help: "print the lines that this snake's bot was sent; NAME may be a number",
    },
    {
      name: "bot",
      value: "BOT",
      help: "with --step and --as: ask this bot, and show its answer and stderr",
    },
    ...TIME_FLAGS,
  ],
  maxOperands: 1,

  async run(args, terminal) {
    const [path] = args.operands;
    if (path === undefined) throw new UsageError("name a replay file");
    const source = sourceName(path);
    const written = await readText(path, MAX_REPLAY_BYTES);
    const holdsLink = !startsAsJson(written) && hasLink(written);
    const text = holdsLink ? (await parseLink(written, MAX_REPLAY_BYTES)).text : written;
    if ((holdsLink || hasLink(path)) && !startsAsJson(text)) {
      throw new InputError(
        'this link has a level or a puzzle, not a replay. "snake play" opens it.',
      );
    }
    const { replay, match } = readReplayFile(text, source);
    const advice = adviceOnNames(replay.setup.names ?? []);
    if (advice) terminal.warn(`warning: ${advice}`);
    const step = args.integer("step", 0, replay.steps);
    const name = args.text("as");
    if (args.text("bot") !== undefined) {
      const specs = botsIn(args.texts("bot"));
      if (step === undefined || name === undefined && replay.setup.seats > 1 || specs.length > 1) {
        throw new UsageError("--bot takes one bot, and needs --step and --as");
      }
      const seat = seatNamed(replay, name ?? "1");
      const asked = questionAt(replay, seat, step);
      return await withPrepared(
          specs,
          timeoutsIn(args),
          ([bot]) => askAgain(bot, replay, asked, seat, timeoutsIn(args), terminal),
        )
        ? 0
        : 1;
    }
    if (name !== undefined) {
      const seat = seatNamed(replay, name);
      const asked = step === undefined
        ? questionsTo(replay, seat)
        : [questionAt(replay, seat, step)];
      for (const { game } of asked) terminal.print(stateLine(game, seat));
    } else if (step !== undefined) {
      const { game } = matchAt(replay, step);
      if (args.has("json")) terminal.print(stateLine(game));
      else printStep(terminal, replay, step, game);
    } else if (args.has("json")) {
      for (const playback = new Playback(replay);; playback.step()) {
        terminal.print(stateLine(playback.match.game));
        if (playback.done) return 0;
      }
    } else printEnd(terminal, replay, match);
    return 0;
  },
};

function printStep(
  terminal: Terminal,
  { setup, notes = [] }: Replay,
  step: number,
  game: GameManager,
): void {
  terminal.print(describeGame(game, setup.names));
  printBoard(terminal, game, setup.names);
  for (const { seat, kind, text } of notes.filter((note) => note.step === step)) {
    const name = nameOfSeat(setup, seat);
    for (const line of text.trimEnd().split(/\r?\n/)) {
      terminal.print(printable(kind === "fault" ? `${name} ${line}.` : `[${name}] ${line}`));
    }
  }
}

function printEnd(terminal: Terminal, replay: Replay, match: Match): void {
  const { mode, speed, seed, variant, names, ruleSet } = replay.setup;
  const help = mode === "puzzle" ? "with a hint" : "with the autopilot or taken over";
  const facts = [
    `Mode ${mode}, level ${match.level.name}, speed ${speed}, seed ${seed}`,
    ruleSet ? `rules ${ruleSet}` : variant && describeVariant(variant),
    replay.assisted && help,
  ];
  terminal.print(`${facts.filter(Boolean).join(", ")}.`);
  terminal.print(describeOutcome(match, replay.givenUp));
  for (const { step, seat, reason } of match.forfeits) {
    terminal.print(
      `${nameOfSeat(replay.setup, seat)} forfeited at step ${grouped(step)}: it ${reason}.`,
    );
  }
  const fault = replay.givenUp && replay.notes?.findLast(({ kind }) => kind === "fault");
  if (fault) terminal.print(printable(`At step ${grouped(fault.step)} its bot ${fault.text}.`));
  terminal.print(describeGame(match.game, names));
  printBoard(terminal, match.game, names);
}

function describeOutcome(match: Match, isGivenUp = false): string {
  const { status, score, apples, setup } = match;
  const steps = count(match.steps, "step");
  if (setup.mode === "puzzle") {
    return `Outcome: ${OUTCOMES[status]} after ${count(match.game.tick, "move")}.`;
  }
  if (setup.seats > 1) {
    const winner = matchWinner(match);
    const brokenOff = isGivenUp ? "forfeited" : "unfinished";
    const rest = status === "playing" ? brokenOff : "no winner";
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
