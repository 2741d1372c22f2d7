import type { Controller } from "../matches/controller.ts";
import { Expert } from "./expert/expert.ts";
import { piloted } from "./pilots/pilot.ts";
import { Rival, type Strength, STRENGTHS } from "./pilots/rival.ts";

/** One of the built-in players. */
export type Computer = Strength | "expert";

/** The built-in players, weakest first. */
export const COMPUTERS: readonly Computer[] = [...STRENGTHS, "expert"];

/** A built-in player. Where nothing kills there is nothing to search for, so the expert plays as hard does. */
export function computer(kind: Computer): Controller {
  return piloted((view, seat) =>
    kind === "expert" && view.ruleSet.kills
      ? new Expert(view, seat)
      : new Rival(view, seat, kind === "expert" ? "hard" : kind)
  );
}
