import { levelsOf, WORLDS } from "../../levels/worlds.ts";
import { measuredMedals } from "../support/medals.ts";
import { report } from "./measure.ts";

for (const level of WORLDS.flatMap(levelsOf)) report(level.name, measuredMedals(level).join(", "));
