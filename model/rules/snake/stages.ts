import type { Random } from "../../base/random.ts";
import { EFFORT } from "../../game/effort.ts";
import type { Position, Stage } from "../../game/position.ts";
import type { RuleSet } from "../rule_set.ts";
import type { Twist } from "../twists/twist.ts";
import { TwistContext } from "../twists/twist_context.ts";
import { aim, meet, move } from "./moves.ts";
import { placeApples, upkeep } from "./upkeep.ts";

/** The stages of a step under Snake's own rules. With no twists there is no piece to meet. */
export function stagesWith(judge: Stage, twists: readonly Twist[], ruleSet: RuleSet): Stage[] {
  if (twists.length === 0) return [aim, judge, move, upkeep(placeApples)];
  const beforeMove: Stage = (position) =>
    inTurn(
      twists,
      position,
      ruleSet,
      (twist, context, random) => twist.beforeMove?.(context, random),
    );
  const afterStep: Stage = (position) => {
    for (const { death, tail, previousTail } of position.snakes) {
      if (!death && previousTail !== tail) position.vacated.push(previousTail);
    }
    inTurn(twists, position, ruleSet, (twist, context) => twist.withMove?.(context));
    // Each twist hears what the snakes did, but not what another twist has just done.
    const events = position.events?.slice() ?? [];
    inTurn(
      twists,
      position,
      ruleSet,
      (twist, context, random) => twist.afterStep?.(context, events, random),
    );
    position.vacated = [];
    const hasNewApple = position.events?.some(({ type }) => type === "released");
    if (hasNewApple && position.status === "playing") stock(position, twists, ruleSet);
  };
  const restock = upkeep((position) => {
    if (position.foods.length + position.pieces.heldApples < position.rules.apples) {
      stock(position, twists, ruleSet);
    }
  });
  return [beforeMove, aim, meet, judge, move, afterStep, restock];
}

/** Places the apples that are missing, and shows them to the twists. */
export function stock(position: Position, twists: readonly Twist[], ruleSet: RuleSet): void {
  placeApples(position);
  if (position.status === "won") return;

  inTurn(
    twists,
    position,
    ruleSet,
    (twist, context, random) => twist.afterStock?.(context, random),
  );
}

function inTurn(
  twists: readonly Twist[],
  position: Position,
  ruleSet: RuleSet,
  act: (twist: Twist, context: TwistContext, random: Random) => void,
): void {
  const context = new TwistContext(position, ruleSet.kills, twists);
  position.effort += twists.length * EFFORT.hook;
  twists.forEach((twist, index) => act(twist, context, position.generators[index + 1]));
}
