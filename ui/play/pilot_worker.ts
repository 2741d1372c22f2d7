// Runs the autopilot in a worker, on its own copy of the match, so that it never holds up a frame.
// The page sends a replay with no steps to start it, and then an empty message for each batch.
// Or it sends `{whole: replay}`, and gets the whole game at once.
import { Match } from "../../model/matches/match.ts";
import { Runner } from "../../model/matches/runner.ts";
import { autopilotFor } from "../../model/players/autopilot/autopilot.ts";
import { solve, StallWatch } from "../../model/players/autopilot/solve.ts";
import { replayFromJson } from "../../model/replays/reader.ts";
import { replayToJson } from "../../model/replays/writer.ts";
import { timeOf } from "../../model/scores/sprint_times.ts";
import type { Advice } from "./worker_pilot.ts";

const BATCH_MS = 15;
const BATCH_STEPS = 1000;

/** A plan is sent again after this many steps, even if nothing has changed it. */
const PLAN_STEPS = 25;

globalThis.onmessage = ({ data }: MessageEvent): void => {
  if (data.whole) {
    const { match } = solve(replayFromJson(data.whole, "replay").setup);
    return postMessage({ replay: replayToJson(match.replay()), time: timeOf(match) });
  }
  const advice = advise(new Match(replayFromJson(data, "replay").setup));
  globalThis.onmessage = () => sendBatch(advice);
  sendBatch(advice);
};

function sendBatch(advice: Generator<Advice>): void {
  const batch: Advice[] = [];
  const end = performance.now() + BATCH_MS;
  for (let next = advice.next(); !next.done; next = advice.next()) {
    if (batch.push(next.value) === BATCH_STEPS || performance.now() > end) break;
  }
  postMessage(batch);
}

function* advise(match: Match): Generator<Advice> {
  const { game } = match;
  const [snake] = game.snakes;
  const pilot = autopilotFor(game);
  const stall = new StallWatch(match);
  let move = snake.heading;
  let plan: number[] = [];
  let age = 0;
  let apple = game.foods.at(-1);
  const runner = new Runner(match, [{ move: () => move = pilot.next() }]);
  while (!match.roundOver && !stall.hasStalled()) {
    const isNewApple = game.foods.at(-1) !== apple;
    apple = game.foods.at(-1);
    runner.step();
    const holds = !isNewApple && plan[age] === snake.head && ++age < PLAN_STEPS;
    if (!holds) [plan, age] = [pilot.plan(), 0];
    yield holds ? { move } : { move, plan };
  }
}
