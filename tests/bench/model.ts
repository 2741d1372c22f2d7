import { GameManager } from "../../model/game_manager.ts";
import { medians, report, timed } from "./measure.ts";

const STEPS = 3_000_000, WIDTH = 20_000;

/** A snake that runs along the top row of a wrapping board, with an apple that it never meets. */
function stepper(length) {
  const game = new GameManager(WIDTH, 2, { wrap: true });
  game.addSnake(Array.from({ length }, (_, index) => [length - 1 - index, 0]), "E");
  game.addFood([0, 1]);
  return () => {
    const ms = timed(() => {
      for (let step = 0; step < STEPS; step++) game.step();
    });
    if (game.status !== "playing") throw new Error("The snake died.");
    return ms;
  };
}

/** The least that a step could be: move a head, test and mark its cell, clear the tail's. */
function bareLoop() {
  const ring = new Int32Array(16), taken = new Uint8Array(WIDTH);
  return timed(() => {
    for (let step = 0, head = 0; step < STEPS; step++) {
      head = (head + 1) % WIDTH;
      taken[ring[step + 6 & 15]] = 0;
      if (taken[head]) throw new Error("The snake died.");
      taken[ring[step & 15] = head] = 1;
    }
  });
}

const [short, long, bare] = medians(15, stepper(10), stepper(10_000), bareLoop);
const rate = (ms) => `${(STEPS / ms / 1000).toFixed(0)} million`;
report("a step at length 10,000 against length 10", `${(long / short).toFixed(2)}×`);
report(
  "steps a second against a bare ring buffer",
  `${(bare / short).toFixed(2)}× (${rate(short)}, ${rate(bare)})`,
);
