import type { Match } from "../../model/match.ts";
import { NOT_RUNNING } from "../protocol.ts";
import { BotSeat } from "./bot_seat.ts";

/** The expert as a controller. It has a worker for as long as a game lasts. */
export function expertSeat(
  match: Match,
  seat: number,
  onFault: (sentence: string) => void,
): BotSeat {
  let worker: Worker | undefined;
  return new BotSeat(match, seat, (news, isLast) =>
    new Promise((resolve) => {
      if (isLast) {
        worker?.terminate();
        worker = undefined;
        return resolve({});
      }
      worker ??= new Worker("/assets/expert_worker.js", { type: "module" });
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () =>
        resolve({ fault: `The expert can't start. ${NOT_RUNNING}`, isDead: true });
      worker.postMessage({ ...news, seat });
    }), onFault);
}
