import { pathToFileURL } from "node:url";
import { join } from "@std/path";
import { CLASSIC_RULES } from "../../model/game/rules.ts";
import { GameManager } from "../../model/rules/game_manager.ts";
import { TWIST_NAMES, twistsNamed } from "../../model/rules/twists/twists.ts";
import { ROOT, tempDir } from "../support/processes.ts";
import { medians, percentile, report, timed } from "./measure.ts";

const TWISTS = twistsNamed(TWIST_NAMES, 4);

const STEPS = 3_000_000;
const WIDTH = 20_000;

/** A snake that runs along the top row of a wrapping board, with an apple that it never meets. */
function stepper(length, Manager = GameManager) {
  const game = new Manager(WIDTH, 2, { wrap: true });
  game.addSnake(Array.from({ length }, (_, index) => [length - 1 - index, 0]), "E");
  game.addFood([0, 1]);
  // Each game gets a loop of its own, which the engine tunes to that game alone.
  const run = new Function(
    "game",
    `/* ${crypto.randomUUID()} */ for (let i = 0; i < ${STEPS}; i++) game.step();`,
  );
  return () => {
    const ms = timed(() => run(game));
    if (game.status !== "playing") throw new Error("The snake died.");
    return ms;
  };
}

/** The same under twists, in a corridor, with a bite and so a reversal once in so many steps. */
function twistedStepper(length, twists, stepsABite) {
  const rules = { ...CLASSIC_RULES, growth: 0 };
  return () => {
    const game = new GameManager(4 * WIDTH, 1, { wrap: true, rules, twists });
    const snake = game.addSnake(Array.from({ length }, (_, index) => [length - 1 - index, 0]), "E");
    game.stock();
    // The reflection forms as the snake moves.
    for (let step = 0; step < 10_000; step++) game.step();
    const ms = timed(() => {
      for (let step = 0; step < STEPS / 300; step++) {
        const ahead = game.board.next(snake.head, snake.heading);
        if (
          step % stepsABite === stepsABite - 1 && game.foods.every(({ cell }) => cell !== ahead)
        ) {
          game.addFood(game.board.pointOf(ahead));
        }
        game.step();
      }
    });
    if (snake.length !== length || snake.apples < Math.floor(STEPS / 300 / stepsABite)) {
      throw new Error("The snake changed.");
    }
    return ms;
  };
}

/** The `GameManager` of a copy of the model, which a shell command puts in the folder `$0`. */
async function managerFrom(command) {
  const dir = tempDir();
  await new Deno.Command("sh", { args: ["-c", command, dir], cwd: ROOT }).output();
  return (await import(pathToFileURL(join(dir, "model", "mod.ts")).href)).GameManager;
}

// How well the engine tunes one copy of the code is a matter of luck, so several are compared.
const ratios = [];
while (ratios.length < 11) {
  const today = stepper(10, await managerFrom('cp -r model "$0"'));
  const first = stepper(10, await managerFrom('git archive e5324d9 model | tar -x -C "$0"'));
  ratios.push(medians(7, today, first).reduce((a, b) => a / b));
}
const [least, median, most] = [0, 0.5, 1].map((share) => percentile(ratios, share).toFixed(2));
report("a Classic step against version 1.1.0's", `${median}× (${least} to ${most})`);

const [short, long] = medians(31, stepper(10), stepper(10_000));
report("a step at length 10,000 against length 10", `${(long / short).toFixed(2)}×`);
// This comes last, so that the engine has seen only Classic for the figures above.
for (
  const [what, twists, stepsABite] of [
    ["every twist on, between bites", TWISTS, Infinity],
    ["all but statue, and bites", TWISTS.filter(({ name }) => name !== "statue"), 20],
  ]
) {
  const [short, long] = medians(
    31,
    ...[10, 10_000].map((length) => twistedStepper(length, twists, stepsABite)),
  );
  report(`the same with ${what}`, `${(long / short).toFixed(2)}×`);
}
