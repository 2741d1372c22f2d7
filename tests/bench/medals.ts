import { builtInLevel } from "../../levels/catalog.ts";
import { plainBoards } from "../../levels/plain_boards.ts";
import { levelsOf, WORLDS } from "../../levels/worlds.ts";
import { TWIST_NAMES } from "../../model/rules/twists/twists.ts";
import { measuredMedals } from "../support/medals.ts";
import { report } from "./measure.ts";

for (const level of [...WORLDS.flatMap(levelsOf), ...[false, true].flatMap(plainBoards)]) {
  report(level.name, measuredMedals(level).join(", "));
}
for (const twist of TWIST_NAMES.filter((name) => name !== "peaceful")) {
  report(twist, measuredMedals(builtInLevel("box"), { twists: [twist] }).join(", "));
}
