// What the page has a worker do, so that it never holds up a frame. All that passes is plain data.
import type { Direction } from "../../../model/base/geometry.ts";
import { Fields } from "../../../model/base/json.ts";
import { parseWrittenLevel } from "../../../model/levels/text/stored_level.ts";
import type { Controller } from "../../../model/matches/controller.ts";
import { Match } from "../../../model/matches/match.ts";
import { Runner } from "../../../model/matches/runner.ts";
import { autopilotFor } from "../../../model/players/autopilot/autopilot_for.ts";
import { solve, StallWatch } from "../../../model/players/autopilot/solve.ts";
import { computer } from "../../../model/players/computers.ts";
import { type Hint, hintAfter, solveAfter } from "../../../model/players/solver/hint.ts";
import type { Solution } from "../../../model/players/solver/solver.ts";
import { type MatchNews, withNews } from "../../../model/replays/news.ts";
import { replayFromJson } from "../../../model/replays/reader.ts";
import { replayToJson } from "../../../model/replays/writer.ts";
import { timeOf } from "../../../model/scores/sprint_times.ts";
import type { BotAnswer } from "../../../server/api/protocol.ts";

const BATCH_MS = 15;
const BATCH_STEPS = 1000;

/** A plan is sent again after this many steps, even if nothing has changed it. */
const PLAN_STEPS = 25;

/** One of the autopilot's moves, with the plan that follows it if that is new. */
export interface Advice {
  readonly move: Direction;
  readonly plan?: readonly number[];
}

/** The jobs of one worker, and the matches that it keeps a copy of. */
export class Jobs {
  readonly #experts = new Map<number, { match: Match; expert: Controller }>();
  #advice: Generator<Advice> | undefined;

  /** Solves the puzzle in a level's text. */
  solve(text: string): Solution {
    return solveAfter(parseWrittenLevel(text, "puzzle"), "");
  }

  /** The hint for a puzzle after some moves. */
  hint(text: string, moves: string): Hint {
    return hintAfter(parseWrittenLevel(text, "puzzle"), moves);
  }

  /** The move of the expert with some id, after some news of its match. */
  expertMove(id: number, seat: number, news: MatchNews): BotAnswer {
    const known = this.#experts.get(id);
    const match = withNews(known?.match, new Fields(news, "news"));
    const expert = known?.expert ?? computer("expert");
    this.#experts.set(id, { match, expert });
    match.nextRound();
    return { move: expert.move(match.game, seat, match.steps) as Direction };
  }

  /** Forgets an expert. */
  releaseExpert(id: number): BotAnswer {
    this.#experts.delete(id);
    return {};
  }

  /** The autopilot's whole game on the setup of a replay, with its time if it reached a Sprint's target. */
  autopilotRun(json: unknown): { replay: unknown; time: number | undefined } {
    const { match } = solve(replayFromJson(json, "replay").setup);
    return { replay: replayToJson(match.replay()), time: timeOf(match) };
  }

  /** The autopilot's next moves on the setup of a replay, from its start. There are none once it has ended. */
  autopilotMoves(json: unknown): Advice[] {
    const advice = this.#advice ??= advise(new Match(replayFromJson(json, "replay").setup));
    const batch: Advice[] = [];
    const end = performance.now() + BATCH_MS;
    for (let next = advice.next(); !next.done; next = advice.next()) {
      if (batch.push(next.value) === BATCH_STEPS || performance.now() > end) break;
    }
    return batch;
  }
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
