import { autopilotFor, openLevel, TWIST_NAMES } from "../../model/mod.ts";
import { StallWatch } from "../../model/players/autopilot/solve.ts";
import { matchOf } from "../support/games.ts";
import { report } from "./measure.ts";

const GAMES = 100;
const APPLES = 25;
const FIRST_SEED = 5000;

function eatsEnough(twist, seed) {
  const match = matchOf({ levels: [openLevel(17, 15)], seed, variant: { twists: [twist] } });
  const pilot = autopilotFor(match.game);
  const stall = new StallWatch(match);
  while (!match.roundOver && match.apples < APPLES && !stall.hasStalled()) {
    match.step([pilot.next()]);
  }
  return match.apples >= APPLES;
}

for (const twist of TWIST_NAMES) {
  const seeds = Array.from({ length: GAMES }, (_, index) => FIRST_SEED + index);
  const share = seeds.filter((seed) => eatsEnough(twist, seed)).length / GAMES;
  report(`games in which Watch's pilot eats ${APPLES} apples: ${twist}`, `${100 * share}%`);
}
