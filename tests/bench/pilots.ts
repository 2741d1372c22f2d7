// Whether the pilot that looks ahead could stand in for the simple one, on boards too large to plan.
import { openLevel } from "../../model/levels/level.ts";
import { LookaheadPilot } from "../../model/players/pilots/lookahead_pilot.ts";
import { SimplePilot } from "../../model/players/pilots/simple_pilot.ts";
import { matchOf } from "../support/games.ts";
import { report, timed } from "./measure.ts";

function applesAndTime(Pilot, side) {
  const match = matchOf({ levels: [openLevel(side, side)] });
  const pilot = new Pilot(match.game);
  const ms = timed(() => {
    while (!match.roundOver && match.steps < 1000) match.step([pilot.next()]);
  });
  return [match.apples, ms];
}

for (const side of [101, 300]) {
  const [[simpleApples, simpleMs], [apples, ms]] = [SimplePilot, LookaheadPilot].map((Pilot) =>
    applesAndTime(Pilot, side)
  );
  report(
    `the lookahead pilot against the simple one, 1,000 steps on ${side}×${side}`,
    `${(ms / simpleMs).toFixed(0)}× the time, ${apples} apples against ${simpleApples}`,
  );
}
