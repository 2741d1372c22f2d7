import { messageOf } from "../../model/base/input_error.ts";
import type { Match } from "../../model/matches/match.ts";
import { type Ask, BotSeat } from "./bot_seat.ts";
import { JobRunner } from "./worker/job_runner.ts";

/** The page's expert players. They share workers, so that one core is left for the frames. */
export class Experts {
  readonly #byCore: JobRunner[] = [];
  #seats = 0;

  /** An expert as a controller. Its worker goes by its seat, so the next game starts none. */
  seat(match: Match, seat: number, onFault: (sentence: string) => void): BotSeat {
    const id = this.#seats++;
    const core = seat % Math.max(1, navigator.hardwareConcurrency - 1);
    const jobs = this.#byCore[core] ??= new JobRunner();
    const ask: Ask = (news, isLast) =>
      (isLast ? jobs.run("releaseExpert", id) : jobs.run("expertMove", id, seat, news))
        .catch((error) => ({ fault: `The expert can't start. ${messageOf(error)}`, isDead: true }));
    return new BotSeat(match, seat, ask, onFault);
  }
}
