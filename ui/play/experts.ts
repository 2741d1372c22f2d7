import type { Match } from "../../model/matches/match.ts";
import { type BotAnswer, NOT_RUNNING } from "../../server/api/protocol.ts";
import { BotSeat } from "./bot_seat.ts";

/** A worker, and what takes each answer that it still owes, in order. */
interface Thinker {
  readonly worker: Worker;
  readonly waiting: ((answer: BotAnswer) => void)[];
}

/** The page's expert players. They share workers, so that one core is left for the frames. */
export class Experts {
  readonly #thinkers = new Map<number, Thinker>();
  #seats = 0;

  /** An expert as a controller. Its worker goes by its seat, so the next game starts none. */
  seat(match: Match, seat: number, onFault: (sentence: string) => void): BotSeat {
    const id = this.#seats++;
    const core = seat % Math.max(1, navigator.hardwareConcurrency - 1);
    return new BotSeat(match, seat, (news, isLast) =>
      new Promise((resolve) => {
        const { worker, waiting } = this.#thinkers.get(core) ?? this.#start(core);
        waiting.push(resolve);
        worker.postMessage({ ...news, id, seat, isLast });
      }), onFault);
  }

  #start(core: number): Thinker {
    const worker = new Worker("/assets/expert_worker.js", { type: "module" });
    const thinker: Thinker = { worker, waiting: [] };
    worker.onmessage = ({ data }) => thinker.waiting.shift()!(data);
    worker.onerror = () => {
      worker.terminate();
      this.#thinkers.delete(core);
      const fault = `The expert can't start. ${NOT_RUNNING}`;
      for (const answer of thinker.waiting) answer({ fault, isDead: true });
    };
    this.#thinkers.set(core, thinker);
    return thinker;
  }
}
