import { builtInLevels } from "../../levels/catalog.ts";
import { localDay } from "../../model/calendar.ts";
import { dailySetup } from "../../model/modes/daily.ts";
import { count } from "../../model/text.ts";
import type { GameMode } from "../state/game.ts";
import { speedName } from "../state/settings.ts";
import { classic } from "./classic.ts";

/** The game that today's date picks. */
export const daily: GameMode = {
  ...classic,
  name: "daily",
  hasSpeedPicker: false,
  setup: () => dailySetup(localDay(new Date()), builtInLevels()),
  label: () => "Daily",
  caption({ setup: { day, speed } }) {
    const date = new Date(`${day}T12:00`).toLocaleDateString(undefined, { dateStyle: "long" });
    return `${date} · ${speedName(speed)}`;
  },
  shareLine({ setup: { day, speed }, level, score, apples }) {
    const result = `${count(score, "point")}, ${count(apples, "apple")}`;
    return `Snake daily ${day} (${level.name}, ${speed}): ${result}`;
  },
};
