import type { GameEvent } from "../../model/game/events.ts";
import { openLevel } from "../../model/levels/level.ts";
import { Match } from "../../model/matches/match.ts";
import { Rival } from "../../model/players/pilots/rival.ts";
import type { GameView } from "../../model/rules/game_manager.ts";
import { TWIST_NAMES } from "../../model/rules/twists/twists.ts";

const STEP_MS = 200;

/** It is shown from one number of apples to another, as some twists begin with a bite. */
const FIRST_APPLES = 2;
const LAST_APPLES = 7;
const MAX_STEPS = 200;

/** Where nothing hurts, the snake goes straight on for so many steps in turn, to show it. */
const CARELESS_STEPS = 10;

/** An endless run of short games under one twist, on a board small enough for a thumbnail. */
export class Demonstration {
  readonly #twist: string;
  #seed: number;
  #match!: Match;
  #pilot!: Rival;
  #glide = 1;

  constructor(twist: string) {
    this.#twist = twist;
    // Side by side, no two show the same game.
    this.#seed = 100 * TWIST_NAMES.indexOf(twist);
    this.#begin();
  }

  get view(): { game: GameView; glide: number } {
    return { game: this.#match.game, glide: this.#glide };
  }

  /** Lets time pass, and returns what happened. */
  advance(ms: number): readonly GameEvent[] {
    this.#glide += ms / STEP_MS * this.#match.game.pace / 100;
    if (this.#glide <= 1) return [];
    this.#glide -= 1;
    if (!this.#isOver) return this.#step();
    this.#begin();
    return [];
  }

  get #isOver(): boolean {
    const { roundOver, apples, steps } = this.#match;
    return roundOver || apples >= LAST_APPLES || steps >= MAX_STEPS;
  }

  #begin(): void {
    this.#match = new Match({
      mode: "classic",
      levels: [openLevel(10, 8)],
      speed: "normal",
      seed: ++this.#seed,
      seats: 1,
      variant: { twists: [this.#twist], growth: 2 },
    });
    this.#pilot = new Rival(this.#match.game, 0, "medium");
    while (!this.#isOver && this.#match.apples < FIRST_APPLES) this.#step();
  }

  #step(): readonly GameEvent[] {
    const { steps, game } = this.#match;
    const isCareless = game.twists[0].isUnranked && Math.floor(steps / CARELESS_STEPS) % 3 === 2;
    return this.#match.step([isCareless ? undefined : this.#pilot.next()]);
  }
}
