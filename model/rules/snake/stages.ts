import type { Random } from "../../base/random.ts";
import { EFFORT } from "../../game/effort.ts";
import type { Position, Stage } from "../../game/position.ts";
import type { Rules } from "../../game/rules.ts";
import type { Twist } from "../twists/twist.ts";
import { TwistContext } from "../twists/twist_context.ts";
import { eliminateCrashed, holdBackCrashed } from "./crashes.ts";
import { aim, meet, move } from "./moves.ts";
import { placeApples, upkeep } from "./upkeep.ts";

/** The stages of a step under Snake's own rules. With no twists there is no piece to meet. */
export function stagesFor(rules: Rules, twists: readonly Twist[]): Stage[] {
  const judge = rules.isHarmless ? holdBackCrashed : eliminateCrashed;
  if (twists.length === 0) return [aim, judge, move, upkeep(placeApples)];
  const beforeMove: Stage = (position) =>
    inTurn(twists, position, (twist, context, random) => twist.beforeMove?.(context, random));
  const afterStep: Stage = (position) => {
    for (const { death, tail, previousTail } of position.snakes) {
      if (!death && previousTail !== tail) position.vacated.push(previousTail);
    }
    inTurn(twists, position, (twist, context) => twist.withMove?.(context));
    // Each twist hears what the snakes did, but not what another twist has just done.
    const events = position.events?.slice() ?? [];
    inTurn(
      twists,
      position,
      (twist, context, random) => twist.afterStep?.(context, events, random),
    );
    position.vacated = [];
    const hasNewApple = position.events?.some(({ type }) => type === "released");
    if (hasNewApple && position.status === "playing") stock(position, twists);
  };
  const restock = upkeep((position) => {
    if (position.foods.length + position.pieces.heldApples < rules.apples) stock(position, twists);
  });
  return [beforeMove, aim, meet, judge, move, afterStep, restock];
}

/** Places the apples that are missing, and shows them to the twists. */
export function stock(position: Position, twists: readonly Twist[]): void {
  placeApples(position);
  if (position.status === "won") return;

  inTurn(twists, position, (twist, context, random) => twist.afterStock?.(context, random));
}

function inTurn(
  twists: readonly Twist[],
  position: Position,
  act: (twist: Twist, context: TwistContext, random: Random) => void,
): void {
  const context = new TwistContext(position);
  position.effort += twists.length * EFFORT.hook;
  twists.forEach((twist, index) => act(twist, context, position.generators[index + 1]));
}
