// One position of a replay: as a person sees it, as a bot was sent it, and as a bot answers it now.
import { InputError } from "../../../model/base/input_error.ts";
import { grouped, printable } from "../../../model/base/text.ts";
import { Match, type Replay } from "../../../model/matches/match.ts";
import { nameOfSeat } from "../../../model/matches/standings.ts";
import { Playback } from "../../../model/replays/playback.ts";
import { shortName } from "../../bots/batch.ts";
import { BattlesnakeBot } from "../../bots/battlesnake_bot.ts";
import { type Bot, seatsOf, type Timeouts } from "../../bots/bot.ts";
import type { BotSpec } from "../../bots/bot_spec.ts";
import { endProcesses } from "../../bots/end_processes.ts";
import { openBot } from "../../bots/open_bot.ts";
import { stateLine } from "../../bots/state_line.ts";
import { quotedForShell } from "../../system/files.ts";
import { stderrTo } from "../common/play_games.ts";
import type { Terminal } from "../text/terminal.ts";

/** The match after so many steps. */
export function matchAt(replay: Replay, steps: number): Match {
  const playback = new Playback(replay);
  while (playback.match.steps < steps) playback.step();
  return playback.match;
}

/** The seat that has a name, or a number from 1. */
export function seatNamed({ setup }: Replay, typed: string): number {
  const names = Array.from({ length: setup.seats }, (_, seat) => nameOfSeat(setup, seat));
  const seats = [...names.keys()].filter((seat) => names[seat] === shortName(typed));
  if (seats.length === 1) return seats[0];
  if (seats.length === 0 && /^\d$/.test(typed) && Number(typed) - 1 in names) {
    return Number(typed) - 1;
  }
  throw new InputError(printable(
    `${
      seats.length > 1 ? "several snakes are" : "no snake is"
    } called "${typed}". Give a name or a number: ${
      names.map((name, seat) => `${seat + 1} is ${name}`).join(", ")
    }.`,
  ));
}

/** The match at each step at which a seat was asked for a move. */
export function* questionsTo(replay: Replay, seat: number): Generator<Match> {
  const playback = new Playback(replay);
  const { match } = playback;
  for (;; playback.step()) {
    const wasAsked = !playback.done || replay.notes?.some(({ step }) => step === match.steps);
    if (wasAsked && !match.roundOver && !match.game.snakes[seat].death) yield match;
    if (playback.done) return;
  }
}

/** The match as it was when a seat was asked at a step, or an `InputError`. */
export function questionAt(replay: Replay, seat: number, step: number): Match {
  let last = 0;
  for (const match of questionsTo(replay, seat)) {
    if (match.steps === step) return match;
    if (match.steps < step) last = match.steps;
  }
  throw new InputError(
    `${nameOfSeat(replay.setup, seat)} was sent nothing at step ${
      grouped(step)
    }. Its last line was at step ${last}.`,
  );
}

/** Prints the line that a seat is sent, and a fresh bot's answer. Says whether that was a move. */
export async function askAgain(
  spec: BotSpec,
  replay: Replay,
  match: Match,
  seat: number,
  timeouts: Timeouts,
  terminal: Terminal,
): Promise<boolean> {
  const tag = crypto.randomUUID();
  const show = stderrTo(terminal, [spec]);
  const bot = openBot(spec, {
    ...timeouts,
    tag,
    onStderr: (text) => show(0, text),
    onProcess() {},
  });
  const seats = seatsOf(match);
  if (bot instanceof BattlesnakeBot) {
    const absence = await bot.start(new Match(replay.setup).game, seat, seats);
    if (absence) throw new InputError(printable(`${spec.name} ${absence.text}.`));
    const body = bot.requestFor(match.game, seat);
    const words = ["content-type: application/json", body, bot.addressOf("/move")].map(
      quotedForShell,
    );
    terminal.print(body);
    terminal.warn(`to send that yourself:\ncurl -g -H ${words[0]} -d ${words[1]} ${words[2]}`);
  } else terminal.print(stateLine(match.game, seat));
  const { move, fault } = await bot.ask(match.game, seat, seats);
  await bot.finish?.(match.game, seat, seats);
  await (bot as Bot).close?.();
  endProcesses([], tag);
  terminal.print(printable(`${spec.name} ${fault ? fault.text : `answers ${move}`}.`));
  return !fault;
}
