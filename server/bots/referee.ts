import { printable } from "../../model/base/text.ts";
import type { Match } from "../../model/matches/match.ts";
import { NoteTaker } from "../../model/matches/notes.ts";
import { StallWatch } from "../../model/players/autopilot/solve.ts";
import { type Answer, type Bot, type Fault, IS_FATAL, seatsOf } from "./bot.ts";

/** A bot with so many faults in a row is taken to be dead, or a board that wraps might never end. */
const MAX_FAULTS_IN_A_ROW = 50;

/** A fault, and when it was made. */
interface Complaint extends Fault {
  readonly step: number;
}

/** How a seat behaved in one game. */
export interface Conduct {
  faults: number;
  /** Its first fault, and the one that it died of. */
  readonly complaints: Complaint[];
  /** Whether its bot died, and so lost the game. */
  hasForfeited: boolean;
  /** Its timed moves: how many, and their milliseconds in all and at most. */
  time?: { moves: number; total: number; slowest: number };
}

/** The fault that says most of a bot's games: the first crash, or the first that lost a game, or the first. */
export function mainFaultIn(conducts: readonly Conduct[]): Complaint | undefined {
  const complaints = conducts.flatMap(({ complaints }) => complaints);
  return complaints.find(({ trace }) => trace) ?? complaints.find(({ kind }) => IS_FATAL[kind]) ??
    complaints.at(0);
}

/** A fault as a sentence about the bot that follows its name. */
export function describeFault({ kind, step, text }: Complaint): string {
  if (kind === "greeting") return `it ${printable(text)}.`;
  const result = IS_FATAL[kind] ? "It loses that game." : "Its snake went straight on.";
  return `at step ${step} it ${printable(text)}. ${result}`;
}

/** How a game is refereed. */
export interface Refereeing {
  readonly notes?: NoteTaker;
  /** Whether only one bot thinks at a time, while the others stand still. */
  readonly takesTurns?: boolean;
  /** Whether the game is to be broken off now. */
  isBrokenOff?(): boolean;
  /** Hears of each fault before it counts. */
  onFault?(fault: Fault, seat: number): void;
}

/**
 * Plays a match's first game with a bot in each seat, until it ends or stalls. A bot that dies forfeits,
 * and the others play on; under older rules its game is given up.
 */
export async function referee(
  match: Match,
  bots: readonly Bot[],
  { notes = new NoteTaker(), takesTurns, isBrokenOff, onFault }: Refereeing = {},
): Promise<Conduct[]> {
  const { game } = match;
  const stall = new StallWatch(match);
  const inARow = bots.map(() => 0);
  const seats = seatsOf(match);
  const conduct = bots.map((): Conduct => ({ faults: 0, complaints: [], hasForfeited: false }));
  const ask = async (bot: Bot, seat: number): Promise<Answer> => {
    if (game.snakes[seat].death) return {};
    const answer = await bot.ask(game, seat, seats);
    if (takesTurns) bot.hold?.();
    return answer;
  };
  const askAll = async (): Promise<Answer[]> => {
    if (!takesTurns) return await Promise.all(bots.map(ask));
    const answers: Answer[] = [];
    for (const [seat, bot] of bots.entries()) answers.push(await ask(bot, seat));
    return answers;
  };
  const time = (ms: number, seat: number): void => {
    const own = conduct[seat].time ??= { moves: 0, total: 0, slowest: 0 };
    seats[seat].latency = ms;
    own.moves++;
    own.total += ms;
    own.slowest = Math.max(own.slowest, ms);
  };
  const note = (fault: Fault, seat: number): void => {
    const own = conduct[seat];
    onFault?.(fault, seat);
    const { kind, text, trace }: Fault = inARow[seat] === MAX_FAULTS_IN_A_ROW
      ? { kind: "hopeless", text: `had made ${MAX_FAULTS_IN_A_ROW} faults in a row` }
      : fault;
    if (++own.faults === 1 || IS_FATAL[kind]) {
      own.complaints.push({ kind, step: game.tick, text, trace });
    }
    if (!IS_FATAL[kind]) return notes.take({ step: match.steps, seat, kind: "fault", text });
    notes.takeLast({ step: match.steps, seat, kind: "fault", text }, trace);
    own.hasForfeited = true;
    if (match.rulesVersion >= 4) match.forfeit(seat, printable(text));
    else match.givenUp = true;
  };
  while (!match.roundOver && !match.givenUp && !isBrokenOff?.() && !stall.hasStalled()) {
    const answers = await askAll();
    answers.forEach(({ fault, stderr, ms }, seat) => {
      if (ms !== undefined) time(ms, seat);
      if (stderr) notes.take({ step: match.steps, seat, kind: "stderr", text: stderr });
      inARow[seat] = fault ? inARow[seat] + 1 : 0;
      if (fault) note(fault, seat);
    });
    if (!match.givenUp) match.step(answers.map(({ move }) => move));
  }
  await Promise.all(bots.map((bot, seat) => bot.finish?.(game, seat, seats)));
  return conduct;
}
