// Runs experts in a worker, each on its own copy of its match, so that none holds up a frame.
import { Fields } from "../../model/base/json.ts";
import type { Controller } from "../../model/matches/controller.ts";
import type { Match } from "../../model/matches/match.ts";
import { computer } from "../../model/players/computers.ts";
import { withNews } from "../../model/replays/news.ts";

globalThis.onmessage = answering(new Map());

function answering(
  seats: Map<number, { match: Match; expert: Controller }>,
): (event: MessageEvent) => void {
  return ({ data }) => {
    const { id, seat, isLast } = data;
    const known = seats.get(id);
    seats.delete(id);
    if (isLast) return postMessage({});
    const match = withNews(known?.match, new Fields(data, "news"));
    const expert = known?.expert ?? computer("expert");
    seats.set(id, { match, expert });
    match.nextRound();
    postMessage({ move: expert.move(match.game, seat, match.steps) });
  };
}
