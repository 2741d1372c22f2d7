import { OFF_BOARD } from "../../game/board.ts";
import type { Sketch } from "./sketch.ts";

/** The most cells that one race covers, which bounds the time to judge on any board. */
const HORIZON = 300;

/** What things are worth, where winning every cell from a rival is 1,000. */
const WORTH = {
  /** Each cell of length over a rival's, up to `enough`. */
  length: 80,
  enough: 3,
  /** Each move to the nearest apple of its own while it wants to be longer, and when it doesn't. */
  appetite: 14,
  snack: 1,
  /** Having no room for its body. */
  boxedIn: 1500,
  /** Being unable to eat in time, and each step by which that is nearer than it likes. */
  starving: 1500,
  hunger: 15,
  /** Each rival that is still alive. */
  rival: 300,
};

const TIED = 8;
const FAR = 99;

/** Says how good a position is, by a race of all heads outwards. Bodies melt from the tail as it goes. */
export class Judge {
  readonly #sketch: Sketch;
  readonly #slack: number;
  /** For each cell, the race that reached it last, the move on which it did, and whose it is. */
  readonly #race: Int32Array;
  readonly #moves: Int16Array;
  readonly #winner: Uint8Array;
  readonly #queue: Int32Array = new Int32Array(HORIZON + 16);
  /** For each seat: its cells, the moves to its nearest apple, and whether it gets to follow a tail. */
  readonly #cells = new Int32Array(TIED + 1);
  readonly #apple = new Int32Array(TIED + 1);
  readonly #hasExit = new Uint8Array(TIED + 1);
  readonly #might = new Int32Array(TIED + 1);
  #races = 0;

  /** Judges a sketch as it stands at each call. A snake is hungry with under `slack` steps to spare. */
  constructor(sketch: Sketch, slack: number) {
    this.#slack = slack;
    const size = sketch.owner.length;
    this.#sketch = sketch;
    this.#race = new Int32Array(size);
    this.#moves = new Int16Array(size);
    this.#winner = new Uint8Array(size);
  }

  /** The worth of the position to a living seat. */
  worth(me: number): number {
    const sketch = this.#sketch;
    const cells = this.#cells;
    const total = this.#runRace();
    let worth = -this.#trouble(me);
    let longest = 0;
    let rivals = 0;
    let theirTrouble = 0;
    for (let seat = 0; seat < sketch.seats; seat++) {
      if (seat === me || !sketch.isAlive(seat)) continue;
      rivals++;
      theirTrouble += this.#trouble(seat);
      longest = Math.max(longest, this.#bulk(seat));
    }
    const lead = rivals > 0 ? this.#bulk(me) - longest : 0;
    worth += theirTrouble / (1 + rivals) | 0;
    worth += 1000 * ((rivals + 1) * cells[me] - total + cells[TIED]) / total | 0;
    worth += WORTH.length * Math.min(lead, WORTH.enough) - WORTH.rival * rivals;
    const toApple = Math.min(this.#apple[me], 12);
    return worth - toApple * (lead < WORTH.enough ? WORTH.appetite : WORTH.snack);
  }

  #bulk(seat: number): number {
    const { top, tail, owed } = this.#sketch;
    return top[seat] - tail[seat] + owed[seat];
  }

  #trouble(seat: number): number {
    const room = this.#cells[seat];
    const needed = Math.min(this.#bulk(seat) + 2, HORIZON / 6);
    const life = this.#sketch.life[seat];
    const spare = life - Math.min(this.#apple[seat], this.#slack);
    const boxedIn = this.#hasExit[seat] || room >= needed
      ? 0
      : WORTH.boxedIn * (needed - room) / needed | 0;
    return boxedIn + Math.max(0, this.#slack - spare) * WORTH.hunger +
      (life < this.#apple[seat] && life < 12 ? WORTH.starving : 0);
  }

  /** Fills in each seat's claim, and returns the cells reached. The longer snake takes a cell that two reach together. */
  #runRace(): number {
    const sketch = this.#sketch;
    const { neighbours, owner, place, tail, apple, harm } = sketch;
    const raceOf = this.#race;
    const moves = this.#moves;
    const winner = this.#winner;
    const queue = this.#queue;
    const race = ++this.#races;
    const cells = this.#cells;
    const might = this.#might;
    const toApple = this.#apple;
    const hasExit = this.#hasExit;
    let end = 0;
    let total = 1;
    cells[TIED] = 0;
    for (let seat = 0; seat < sketch.seats; seat++) {
      cells[seat] = hasExit[seat] = 0;
      toApple[seat] = FAR;
      if (!sketch.isAlive(seat)) continue;
      const head = queue[end++] = sketch.head[seat];
      might[seat] = sketch.might(seat);
      raceOf[head] = race, moves[head] = 0, winner[head] = seat;
    }
    for (let done = 0; done < end; done++) {
      const cell = queue[done];
      const seat = winner[cell];
      const move = moves[cell] + 1;
      if (move > 1 && harm[cell] === 0) cells[seat]++, total++;
      if (seat === TIED) continue;
      if (apple[cell] && toApple[seat] === FAR && sketch.lasts[cell] >= sketch.rounds + move - 1) {
        toApple[seat] = move - 1;
      }
      if (move > 1 && place[cell] >= tail[owner[cell]]) hasExit[seat] = 1;
      for (let side = 4 * cell; side < 4 * cell + 4 && end < HORIZON; side++) {
        const next = neighbours[side];
        if (next === OFF_BOARD) continue;
        if (raceOf[next] !== race) {
          if (sketch.opensAt(next) > move) continue;
          raceOf[next] = race, moves[next] = move, winner[next] = seat;
          queue[end++] = next;
        } else if (moves[next] === move && winner[next] !== seat && winner[next] !== TIED) {
          const edge = might[seat] - might[winner[next]];
          if (edge >= 0) winner[next] = edge > 0 ? seat : TIED;
        }
      }
    }
    return total;
  }
}
