import type { Random } from "../../../model/base/random.ts";
import { hasClash } from "../../../model/matches/modes/daily/rules_5.ts";
import { twistsNamed } from "../../../model/rules/twists/twists.ts";
import { GROUPS } from "../../draw/looks/looks.ts";

/** Two or three twists that go well together: each from another group, and all of them ranked. */
export function surpriseTwists(random: Random): string[] {
  const groups = [...GROUPS];
  const chosen: string[] = [];
  for (let left = 2 + random.below(2); left > 0; left--) {
    const [{ looks }] = groups.splice(random.below(groups.length), 1);
    const fitting = twistsNamed(looks.map(({ name }) => name)).filter(({ name, isUnranked }) =>
      !isUnranked && !hasClash([...chosen, name])
    );
    chosen.push(fitting[random.below(fitting.length)].name);
  }
  return chosen;
}
