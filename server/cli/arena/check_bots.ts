import { count, printable } from "../../../model/base/text.ts";
import type { Setup } from "../../../model/matches/modes/mode.ts";
import type { BotSpec } from "../../bots/bot_spec.ts";
import { describeHelp, type Help } from "../../bots/hand_ins/helpers.ts";
import type { Schedule } from "../../bots/pool.ts";
import { numbered } from "../../contest/fixtures.ts";
import { playGames, traceOf } from "../common/play_games.ts";
import { formatColumns } from "../text/columns.ts";
import type { Terminal } from "../text/terminal.ts";

const STEPS = 10;

/** Plays each bot for a few steps against `easy`, and prints a line for each. Says whether none made a fault. */
export async function checkBots(
  bots: readonly BotSpec[],
  helpers: readonly Help[],
  setup: Setup,
  limits: Pick<Schedule, "timeouts" | "jobs">,
  terminal: Terminal,
  isJson: boolean,
): Promise<boolean> {
  const outcomes = await playGames(
    {
      ...limits,
      setup: { ...setup, seats: 2 },
      bots: [...bots, { name: "easy", strength: "easy" }],
      groups: numbered(
        bots.map((_, bot) => [{ seed: setup.seed, seats: [bot, bots.length] }]),
        false,
      ),
      maxSteps: STEPS,
    },
    terminal,
    { stderr() {}, keep() {} },
  );
  const checks = outcomes.map((
    { conduct: [{ complaints: [first] }], steps, deaths: [death] },
    bot,
  ) => ({
    name: bots[bot].name,
    id: bots[bot].id,
    trace: first?.trace,
    ok: !first,
    text: first
      ? `${
        ["absent", "greeting"].includes(first.kind) ? "" : `at step ${first.step} `
      }it ${first.text}`
      : `${chosenIn(bots[bot]) ?? "it"} made ${count(steps, "move")}${
        death ? ", and crashed its snake" : ""
      }`,
  }));
  const rows = checks.map((
    { name, ok, text },
  ) => [ok ? "ok" : "FAULT", printable(name), printable(text)]);
  const described = helpers.map(describeHelp);
  rows.push(
    ...described.map(({ name, text }) => ["helper", printable(name), printable(`it ${text}`)]),
  );
  const lines = formatColumns(rows, "lll").map((line, bot) => line + traceOf(checks[bot] ?? {}));
  terminal.print(isJson ? JSON.stringify({ checks, helpers: described }) : lines.join("\n"));
  return checks.every(({ ok }) => ok);
}

function chosenIn(bot: BotSpec): string | undefined {
  return "chosen" in bot ? bot.chosen : undefined;
}
