import { StallWatch } from "../../model/autopilot/solve.ts";
import { Runner } from "../../model/control/runner.ts";
import type { Match } from "../../model/match.ts";
import { printable } from "../../model/text.ts";
import type { BotAnswer } from "../../ui/protocol.ts";
import type { Bot } from "./bot.ts";

/** A bot with so many faults in a row is taken to be dead, or a board that wraps might never end. */
const MAX_FAULTS_IN_A_ROW = 50;

/** How a seat behaved in one game. */
export interface Conduct {
  faults: number;
  /** Sentences about its first fault, and the one that it died of. */
  readonly complaints: string[];
  /** Whether its bot died, and so lost the game. */
  hasForfeited: boolean;
}

/** A fault as a sentence about the bot that follows its name. */
export function describeFault({ fault, isDead }: BotAnswer, tick: number): string {
  return `at step ${tick} it ${printable(fault!)}. ${
    isDead ? "It loses that game." : "Its snake went straight on."
  }`;
}

/** Plays a match's first game with a bot in each seat, until it ends, stalls or loses a bot. */
export async function referee(match: Match, bots: readonly Bot[]): Promise<Conduct[]> {
  const { game } = match, stall = new StallWatch(match), inARow = bots.map(() => 0);
  const conduct = bots.map((): Conduct => ({ faults: 0, complaints: [], hasForfeited: false }));
  let answers: BotAnswer[] = [];
  const runner = new Runner(match, bots.map((_, seat) => ({ move: () => answers[seat].move })));
  while (!match.roundOver && !match.givenUp && !stall.hasStalled()) {
    answers = await Promise.all(bots.map((bot, seat) => bot.ask(game, seat)));
    answers.forEach(({ fault, isDead }, seat) => {
      inARow[seat] = fault ? inARow[seat] + 1 : 0;
      if (!fault) return;
      const own = conduct[seat], isHopeless = inARow[seat] === MAX_FAULTS_IN_A_ROW;
      const answer = isHopeless
        ? { fault: `had made ${MAX_FAULTS_IN_A_ROW} faults in a row`, isDead: true }
        : { fault, isDead };
      if (++own.faults === 1 || answer.isDead) {
        own.complaints.push(describeFault(answer, game.tick));
      }
      if (answer.isDead) own.hasForfeited = match.givenUp = true;
    });
    if (!match.givenUp) runner.step();
  }
  await Promise.all(bots.map((bot, seat) => bot.finish?.(game, seat)));
  return conduct;
}
