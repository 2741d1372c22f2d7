// A page for each entrant, with nothing of the others' but the games that they played together.
import { join } from "@std/path";
import { nameKey } from "../../model/levels/level.ts";
import { withoutBotsWords } from "../../model/replays/shared.ts";
import { formatReplay } from "../../model/replays/writer.ts";
import { type Feedback, withOpening } from "../api/page_file.ts";
import { mainFaultIn } from "../bots/referee.ts";
import { OutputFile } from "../output/output_file.ts";
import type { OutputFolder } from "../output/outputs.ts";
import { PAGE_FILE } from "../output/page_kind.ts";
import type { Contest } from "./contest.ts";
import type { Examples } from "./examples.ts";
import { type Loss, LOSSES } from "./losses.ts";
import type { Standing } from "./standings.ts";

/** The folder of those pages. */
export class FeedbackFolder implements OutputFolder {
  readonly dir: string;
  readonly files: readonly OutputFile[];
  readonly #contest: Contest;

  constructor(dir: string, contest: Contest) {
    const { names, entrants } = contest.plan;
    const safe = names.slice(0, entrants).map((name) =>
      name.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, "_").slice(0, 60)
    );
    const isShared = (name: string): boolean =>
      safe.filter((other) => nameKey(other) === nameKey(name)).length > 1;
    this.dir = dir;
    this.#contest = contest;
    this.files = safe.map((name, bot) =>
      new OutputFile(join(dir, `${name}${isShared(name) ? `.${bot + 1}` : ""}.html`), PAGE_FILE)
    );
  }

  /** Writes them all. `html` is the game as one file. */
  async write(html: string, losses: readonly Loss[][], examples: Examples): Promise<void> {
    for (const standing of this.#contest.standings()) {
      const feedback = await feedbackFor(this.#contest, standing, losses[standing.bot], examples);
      await this.files[standing.bot].write(withOpening(html, { feedback }));
    }
  }
}

async function feedbackFor(
  contest: Contest,
  { bot, points, played, against }: Standing,
  losses: readonly Loss[],
  examples: Examples,
): Promise<Feedback> {
  const { names, title } = contest.plan;
  const fault = mainFaultIn(contest.conductsOf(bot));
  const shown = (await examples.toShow(losses)).map(
    ({ lost: { result, seat, cause, step }, replay }) => {
      const rivals = result.seats.filter((other) => other !== bot).map((other) => names[other]);
      return {
        title: `It ${LOSSES[cause]} against ${rivals.join(", ")} in game ${
          result.index + 1
        }: see step ${step}`,
        step,
        replay: formatReplay(withoutBotsWords(replay, seat)),
      };
    },
  );
  return {
    name: names[bot],
    title,
    points: Number(points.toFixed(2)),
    played,
    isPartial: !contest.isFinished,
    results: contest.rivals().sort((a, b) => a - b).filter((rival) => rival !== bot).map((
      rival,
    ) => ({ opponent: names[rival], ...against[rival] })),
    error: fault && { text: `At step ${fault.step} it ${fault.text}.`, trace: fault.trace },
    losses: shown,
  };
}
