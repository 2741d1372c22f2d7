import type { Board } from "../../model/game/board.ts";
import { SHRINK_TURNS } from "../../model/rules/battlesnake/chance.ts";
import { healthOf, RULE_SETS } from "../../model/rules/battlesnake/rule_set.ts";
import { FULL_HEALTH, HAZARD } from "../../model/rules/battlesnake/turn.ts";
import type { GameView } from "../../model/rules/game_manager.ts";
import { lengthOf } from "../../model/rules/rule_set.ts";
import type { SeatFacts } from "./bot.ts";

/** What stays the same in all the requests of one game. */
export function gameField(
  { board, rules, ruleSet, snakes }: GameView,
  id: string,
  timeout: number,
): string {
  const plain = board.wrap ? "wrapped" : "standard";
  const variant = RULE_SETS[ruleSet.name]?.variant ?? plain;
  const settings = {
    foodSpawnChance: ruleSet.health ? 15 : 0,
    minimumFood: rules.apples,
    hazardDamagePerTurn: ruleSet.health?.hazardDamage ?? FULL_HEALTH,
    hazardMap: "",
    hazardMapAuthor: "",
    royale: { shrinkEveryNTurns: SHRINK_TURNS },
    squad: {
      allowBodyCollisions: false,
      sharedElimination: false,
      sharedHealth: false,
      sharedLength: false,
    },
  };
  const name = variant === "standard" && snakes.length === 1 ? "solo" : variant;
  const map = variant === "royale" ? variant : "standard";
  return JSON.stringify({
    id,
    ruleset: { name, version: "snake", settings },
    map,
    source: "custom",
    timeout,
  });
}

/** Each board's walls and portals, which Battlesnake knows only as deadly hazards. */
const solidCells = new WeakMap<Board, number[]>();

/** A request's body. Battlesnake counts y from the bottom, and shows a tail that will stay put as a repeated cell. */
export function requestBody(
  gameField: string,
  game: GameView,
  seat: number,
  seats: readonly SeatFacts[],
): string {
  const { board, snakes, foods, pieces, tick } = game;
  const { width, height } = board;
  const at = (cell: number): string =>
    `{"x":${cell % width},"y":${height - 1 - Math.floor(cell / width)}}`;
  if (!solidCells.has(board)) {
    solidCells.set(
      board,
      Array.from({ length: board.size }, (_, cell) => cell).filter((cell) => !board.isOpen(cell)),
    );
  }
  const hazards = pieces.filter(({ kind, cell }) =>
    kind === HAZARD || kind.blocks && board.isOpen(cell)
  ).map(({ cell }) => cell);
  const all = snakes.map((snake, index) => {
    let body = at(snake.head);
    for (let place = 1; place < snake.length + snake.owed; place++) {
      body += `,${at(snake.at(Math.min(place, snake.length - 1)))}`;
    }
    return `{"id":"snake-${index + 1}","name":${JSON.stringify(seats[index].name)},"health":${
      healthOf(game, snake)
    },` +
      `"body":[${body}],"head":${at(snake.head)},"length":${lengthOf(game, snake)},` +
      `"latency":"${Math.round(seats[index].latency)}","shout":"","squad":"",` +
      `"customizations":{"color":"#888888","head":"default","tail":"default"}}`;
  });
  return `{"game":${gameField},"turn":${tick},"board":{"width":${width},"height":${height},` +
    `"food":[${foods.map(({ cell }) => at(cell))}],"hazards":[${
      solidCells.get(board)!.concat(hazards).map(at)
    }],` +
    `"snakes":[${all.filter((_, index) => !snakes[index].death)}]},"you":${all[seat]}}`;
}
