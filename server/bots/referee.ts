import { StallWatch } from "../../model/autopilot/solve.ts";
import { Runner } from "../../model/control/runner.ts";
import type { Match } from "../../model/match.ts";
import { printable } from "../../model/text.ts";
import { type Answer, type Bot, type Fault, IS_FATAL } from "./bot.ts";

/** A bot with so many faults in a row is taken to be dead, or a board that wraps might never end. */
const MAX_FAULTS_IN_A_ROW = 50;

/** A fault, and when it was made. */
export interface Complaint extends Fault {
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

/** Plays a match's first game with a bot in each seat, until it ends, stalls or loses a bot. */
export async function referee(match: Match, bots: readonly Bot[]): Promise<Conduct[]> {
  const { game } = match, stall = new StallWatch(match), inARow = bots.map(() => 0);
  const conduct = bots.map((): Conduct => ({ faults: 0, complaints: [], hasForfeited: false }));
  let answers: Answer[] = [];
  const runner = new Runner(match, bots.map((_, seat) => ({ move: () => answers[seat].move })));
  while (!match.roundOver && !match.givenUp && !stall.hasStalled()) {
    answers = await Promise.all(bots.map((bot, seat) => bot.ask(game, seat)));
    answers.forEach(({ fault }, seat) => {
      inARow[seat] = fault ? inARow[seat] + 1 : 0;
      if (!fault) return;
      const own = conduct[seat], isHopeless = inARow[seat] === MAX_FAULTS_IN_A_ROW;
      const { kind, text }: Fault = isHopeless
        ? { kind: "hopeless", text: `had made ${MAX_FAULTS_IN_A_ROW} faults in a row` }
        : fault;
      if (++own.faults === 1 || IS_FATAL[kind]) {
        own.complaints.push({ kind, step: game.tick, text });
      }
      if (IS_FATAL[kind]) own.hasForfeited = match.givenUp = true;
    });
    if (!match.givenUp) runner.step();
  }
  await Promise.all(bots.map((bot, seat) => bot.finish?.(game, seat)));
  return conduct;
}
