import { campaignFrom } from "../../levels/worlds.ts";
import { HOLD_MS } from "../../ui/play/step_clock.ts";
import { playLate, seeds } from "../support/late_player.ts";
import { percentile, report } from "./measure.ts";

// The quotas were chosen on seeds below 2,000.
const FIRST_SEED = 2001;
const { levels, levelTwists } = campaignFrom(0);

function secondsOf(stage) {
  let holds = 0;
  const match = playLate(stage, 0, (_, events) => {
    holds += events.some(({ type }) => type === "jumped" || type === "reversed");
  });
  return (match.milliseconds + holds * HOLD_MS) / 1000;
}

levels.forEach((level, index) => {
  const stage = { mode: "campaign", levels: [level], levelTwists: [levelTwists[index]] };
  const cleared = seeds(400, FIRST_SEED).filter((seed) =>
    playLate({ ...stage, seed }, 3).status === "won"
  );
  const times = seeds(100, FIRST_SEED).map((seed) => secondsOf({ ...stage, seed }));
  const [median, longest] = [0.5, 1].map((share) => percentile(times, share).toFixed(0));
  report(
    `${index + 1} ${level.name} ${levelTwists[index].join(", ")}`,
    `${(cleared.length / 4).toFixed(0)}% cleared; cleanly ${median} s, at most ${longest} s`,
  );
});
