import { count } from "../../../model/base/text.ts";
import { CLASSIC_RULES, type Rules } from "../../../model/game/rules.ts";
import { Wall } from "../../../model/game/wall.ts";
import type { Level } from "../../../model/levels/level.ts";
import { startGame } from "../../../model/levels/start.ts";
import { GameManager } from "../../../model/rules/game_manager.ts";
import { legendFor } from "../text/game_text.ts";
import { Demonstrations } from "./demonstrations.ts";
import type { Narrator } from "./narrator.ts";

/** The narrated demonstration of the rules: several managers, played side by side. */
export class GameManagerTester {
  readonly #narrator: Narrator;
  readonly #options: { readonly seed: number; readonly rules: Rules };

  constructor(narrator: Narrator, seed: number, rules: Rules = CLASSIC_RULES) {
    this.#narrator = narrator;
    this.#options = { seed, rules };
  }

  /** Shows every rule on every level, and says whether every claim held. */
  run(levels: readonly Level[]): boolean {
    const narrator = this.#narrator;
    narrator.say(`The rules of Snake, played and checked (seed ${this.#options.seed}).`);
    narrator.say("A cell is (x, y): x grows east and y grows south, from 0.");
    narrator.say(`Legend: ${legendFor(levels.map((level) => startGame(level)))}`);

    const [first] = levels;
    const fresh = (level: Level) => () => startGame(level, this.#options);
    const opening = this.#open(1, first.name, fresh(first));
    const left = opening.snapshot();
    for (const [index, level] of levels.slice(1).entries()) {
      this.#open(index + 2, level.name, fresh(level)).collisions();
    }
    // It must differ from the first level, whatever that is.
    const width = first.width === 12 && first.height === 8 ? 13 : 12;
    this.#open(levels.length + 1, "built in code", () => this.#build(width)).collisions();

    narrator.chapter("Manager 1 again");
    opening.carryOn(left);
    opening.collisions();
    return narrator.summarize();
  }

  #open(number: number, name: string, create: () => GameManager): Demonstrations {
    const shown = new Demonstrations(this.#narrator, create);
    const { width, height, walls } = shown.board;
    this.#narrator.chapter(
      `Manager ${number}: ${name}, ${width} by ${height}, ${count(walls.length, "wall")}`,
    );
    shown.start();
    shown.step();
    shown.turn();
    shown.eat();
    return shown;
  }

  #build(width: number): GameManager {
    const game = new GameManager(width, 8, this.#options);
    game.addWall(new Wall(2, 1, 2, 4));
    game.addWall(new Wall(7, 6, 10, 6));
    const { startLength } = game.rules;
    const body = ([[5, 4], [5, 5], [5, 6]] as const).slice(0, startLength);
    game.addSnake(body, "N", startLength - body.length);
    game.addFood([9, 2]);
    return game;
  }
}
