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
}

/** A fault as a sentence about the bot that follows its name. */
export function describeFault({ kind, step, text }: Complaint): string {
  return `at step ${step} it ${printable(text)}. ${
    IS_FATAL[kind] ? "It loses that game." : "Its snake went straight on."
  }`;
}

/**
 * Plays a match's first game with a bot in each seat, until it ends or stalls. A bot that dies forfeits,
 * and the others play on; under older rules its game is given up.
 */
export async function referee(
  match: Match,
  bots: readonly Bot[],
  notes = new NoteTaker(),
  isBrokenOff = (): boolean => false,
): Promise<Conduct[]> {
  const { game } = match;
  const stall = new StallWatch(match);
  const inARow = bots.map(() => 0);
  const seats = seatsOf(match);
  const conduct = bots.map((): Conduct => ({ faults: 0, complaints: [], hasForfeited: false }));
  const ask = async (bot: Bot, seat: number): Promise<Answer> => {
    if (game.snakes[seat].death) return {};
    const start = performance.now();
    const answer = await bot.ask(game, seat, seats);
    seats[seat].latency = performance.now() - start;
    return answer;
  };
  const note = (fault: Fault, seat: number): void => {
    const own = conduct[seat];
    const { kind, text }: Fault = inARow[seat] === MAX_FAULTS_IN_A_ROW
      ? { kind: "hopeless", text: `had made ${MAX_FAULTS_IN_A_ROW} faults in a row` }
      : fault;
    if (++own.faults === 1 || IS_FATAL[kind]) own.complaints.push({ kind, step: game.tick, text });
    notes.take({ step: match.steps, seat, kind: "fault", text });
    if (!IS_FATAL[kind]) return;
    own.hasForfeited = true;
    if (match.rulesVersion >= 4) match.forfeit(seat, printable(text));
    else match.givenUp = true;
  };
  while (!match.roundOver && !match.givenUp && !isBrokenOff() && !stall.hasStalled()) {
    const answers = await Promise.all(bots.map(ask));
    answers.forEach(({ fault, stderr }, seat) => {
      if (stderr) notes.take({ step: match.steps, seat, kind: "stderr", text: stderr });
      inARow[seat] = fault ? inARow[seat] + 1 : 0;
      if (fault) note(fault, seat);
    });
    if (!match.givenUp) match.step(answers.map(({ move }) => move));
  }
  await Promise.all(bots.map((bot, seat) => bot.finish?.(game, seat, seats)));
  return conduct;
}
