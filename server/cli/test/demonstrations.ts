import {
  type Direction,
  DIRECTION_NAMES,
  DIRECTIONS,
  opposite,
} from "../../../model/base/geometry.ts";
import { count } from "../../../model/base/text.ts";
import { type Board, OFF_BOARD } from "../../../model/game/board.ts";
import { applePoints } from "../../../model/game/rules.ts";
import type { SnakeView } from "../../../model/game/snake.ts";
import type { GameManager } from "../../../model/rules/game_manager.ts";
import type { Narrator } from "./narrator.ts";
import { SnakeDriver } from "./snake_driver.ts";

const TOO_SMALL = "this level is too small or too narrow for it";

/** A demonstration of each rule, played on one manager. Each checks what it says. */
export class Demonstrations {
  readonly #narrator: Narrator;
  readonly #create: () => GameManager;
  #game: GameManager;
  #driver: SnakeDriver;

  /** `create` makes the manager, and makes it afresh when a rule needs a living snake. */
  constructor(narrator: Narrator, create: () => GameManager) {
    this.#narrator = narrator;
    this.#create = create;
    this.#game = create();
    this.#driver = new SnakeDriver(this.#game);
  }

  get board(): Board {
    return this.#game.board;
  }

  /** Everything that can be seen of the game, for comparing later. */
  snapshot(): string {
    const { tick, status, foods } = this.#game;
    const snake = this.#snake;
    return JSON.stringify([tick, status, foods, snake, snake.cells()]);
  }

  start(): void {
    const { head, heading, length, owed } = this.#snake;
    const { foods, status, room, rules } = this.#game;
    this.#tell(
      "The start",
      `The head is on ${this.#at(head)}, heading ${DIRECTION_NAMES[heading]}.`,
    );
    const owing = owed > 0 ? `, of which ${owed} did not fit and is owed as growth` : "";
    this.#narrator.claim(
      `the snake's length is ${rules.startLength}${owing}`,
      length + owed === rules.startLength,
    );
    if (status === "won") {
      this.#narrator.claim("no cell is left for an apple, so the game is won", length === room);
    } else {
      this.#claimOneApple(`there is exactly one apple, on a free cell: ${this.#at(foods[0].cell)}`);
    }
  }

  step(title = "A step"): void {
    const { heading } = this.#snake;
    if (!this.#driver.canGo(heading)) {
      return this.#narrator.skip(title, "there is no free cell ahead");
    }
    this.#move(title, `With no key pressed, the snake goes on ${DIRECTION_NAMES[heading]}.`);
  }

  turn(): void {
    const way = this.#driver.findTurn();
    if (!way) return this.#narrator.skip("A turn", TOO_SMALL);
    this.#move("A turn", `The snake is steered ${DIRECTION_NAMES[way]}.`, way);
    if (!this.#driver.canGo(way)) return;
    const back = opposite(way);
    this.#move("No turning back", `It is steered straight back, ${DIRECTION_NAMES[back]}.`, back);
  }

  eat(): void {
    this.#restartIfStuck();
    const from = this.#game.tick;
    const bite = this.#driver.walkToApple();
    if (!bite) return this.#narrator.skip("Eating and growing", TOO_SMALL);
    const game = this.#game;
    const snake = this.#snake;
    const { growth, speed } = game.rules;
    const { length, tail, score, owed, apples } = snake;
    const [apple] = game.foods;
    this.#tell("Next to the apple", `The pilot has walked ${count(game.tick - from, "step")}.`);
    this.#driver.go(bite);
    this.#tell("Eating", `The snake moves ${DIRECTION_NAMES[bite]}, onto the apple.`);
    const points = applePoints(length, speed);
    this.#narrator.claim(
      `the apple on ${this.#at(apple.cell)} is eaten, for ${count(points, "point")}`,
      snake.head === apple.cell && snake.score === score + points,
    );
    if (game.status === "won") {
      this.#narrator.claim(
        "no cell is left for an apple: the game is won",
        snake.length === game.room,
      );
    } else this.#claimOneApple("another apple appears in the same step");

    let moves = 1;
    for (; moves < growth && this.#driver.wander(); moves++);
    if (moves < growth) return this.#narrator.skip("Growing", TOO_SMALL);
    this.#tell("Growing", `${count(growth, "move")} on, counting the one in which it ate.`);
    this.#narrator.claim(`the tail has stayed on ${this.#at(tail)}`, snake.tail === tail);
    this.#narrator.claim(
      `the length has gone from ${length} to ${length + growth}`,
      snake.length === length + growth &&
        snake.owed === owed + growth * (snake.apples - apples - 1),
    );
  }

  /** Shows that the game is as it was in `left`, and that it still plays. */
  carryOn(left: string): void {
    this.#tell("Where it was", `Manager 1 was left at step ${this.#game.tick}.`);
    this.#narrator.claim("the other managers changed nothing in it", this.snapshot() === left);
    const way = this.#game.status === "playing" ? this.#driver.safeMove() : undefined;
    if (!way) return this.#narrator.skip("Carrying on", "its game is over, or has no move left");
    this.#move("Carrying on", `It takes its next step, ${DIRECTION_NAMES[way]}.`, way);
  }

  collisions(): void {
    this.#restartIfStuck();
    const crash = this.#driver.walkToObstacle();
    const isEdge = crash && this.board.next(this.#snake.head, crash) === OFF_BOARD;
    if (isEdge) this.#collide("A collision with the edge", crash, "edge");
    else this.#collide("A collision with a wall", crash, "wall");
    this.#restartIfStuck();
    this.#collide("A collision with itself", this.#driver.walkToOwnBody(), "self");
  }

  get #snake(): SnakeView {
    return this.#game.snakes[0];
  }

  #collide(title: string, way: Direction | undefined, cause: string): void {
    if (!way) {
      const nothingToHit = cause === "wall" && this.board.wrap && this.board.walls.length === 0;
      return this.#narrator.skip(
        title,
        nothingToHit ? "this level has no wall or edge" : TOO_SMALL,
      );
    }
    const game = this.#game;
    const snake = this.#snake;
    const target = this.board.next(snake.head, way);
    const into = target === OFF_BOARD ? "off the board" : `into ${this.#at(target)}`;
    this.#driver.go(way);
    this.#tell(
      title,
      `In step ${game.tick}, at length ${snake.length}, the pilot steers ${DIRECTION_NAMES[way]} ` +
        `from ${this.#at(snake.head)} ${into}.`,
    );
    this.#narrator.claim(
      `the snake dies, and the cause is "${cause}"`,
      game.status === "dead" && snake.death?.cause === cause,
    );
  }

  /** Plays and shows one move, and checks that the body follows the head. */
  #move(title: string, text: string, steer?: Direction): void {
    const snake = this.#snake;
    const before = snake.cells();
    const { heading, owed, apples } = snake;
    const isIgnored = steer === opposite(heading);
    const way = steer && !isIgnored ? steer : heading;
    const target = this.board.next(snake.head, way);
    this.#driver.go(steer);
    this.#tell(title, text);
    this.#narrator.claim(
      `${isIgnored ? "the turn is ignored: " : ""}the head moves ${DIRECTION_NAMES[way]}, ` +
        `from ${this.#at(before[0])} to ${this.#at(target)}`,
      snake.head === target && snake.heading === way,
    );
    const grows = owed > 0 || snake.apples > apples;
    const tail = this.#at(before[before.length - 1]);
    this.#narrator.claim(
      `the body follows, and the tail ${grows ? `stays on ${tail} to grow` : `leaves ${tail}`}`,
      String(snake.cells().slice(1)) === String(grows ? before : before.slice(0, -1)),
    );
  }

  /** Starts the manager afresh if its game is over, or its snake has no move left. */
  #restartIfStuck(): void {
    const game = this.#game;
    if (game.tick === 0 || DIRECTIONS.some((way) => this.#driver.canGo(way))) return;
    this.#narrator.say("\nThat game is over, so a new one starts on the same board.");
    this.#game = this.#create();
    this.#driver = new SnakeDriver(this.#game);
  }

  #claimOneApple(text: string): void {
    const { foods } = this.#game;
    this.#narrator.claim(text, foods.length === 1 && this.#game.isFree(foods[0].cell));
  }

  #tell(title: string, text: string): void {
    this.#narrator.section(title, text);
    this.#narrator.show(this.#game);
  }

  #at(cell: number): string {
    return `(${this.board.pointOf(cell).join(", ")})`;
  }
}
