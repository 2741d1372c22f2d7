// Runs the expert in a worker, on its own copy of the match, so that it never holds up a frame.
import { withNews } from "../../model/control/news.ts";
import { computer } from "../../model/expert/computers.ts";
import { Fields } from "../../model/json.ts";
import type { Match } from "../../model/match.ts";

const expert = computer("expert"), known: { match?: Match } = {};

globalThis.onmessage = ({ data }: MessageEvent): void => {
  const match = known.match = withNews(known.match, new Fields(data, "news"));
  match.nextRound();
  postMessage({ move: expert.move(match.game, data.seat, match.steps) });
};
