import { OFF_BOARD } from "../../game/board.ts";
import type { Timetable } from "./timetable.ts";

const END = -1;

/** Estimates how far away the next apple will be, wherever it falls. */
export class Outlook {
  readonly #table: Timetable;
  readonly #arrival: Int32Array;
  /** A bucket queue: for each time, a chain of entries, each with a cell and the entry after it. */
  readonly #firstAt: Int32Array;
  readonly #entryCell: Int32Array;
  readonly #entryAfter: Int32Array;

  /** Works on a timetable as it stands at each call. */
  constructor(table: Timetable) {
    const size = table.cells.length;
    this.#table = table;
    this.#arrival = new Int32Array(size);
    this.#firstAt = new Int32Array(size + 1);
    this.#entryCell = new Int32Array(4 * size + 1);
    this.#entryAfter = new Int32Array(4 * size + 1);
  }

  /**
   * The mean moves to each of the `free` free cells, for a head that eats on `head` in move `now`.
   * It assumes that the snake can wait anywhere for the tail, and that no trip is longer than `free`.
   */
  meanTrip(head: number, now: number, free: number): number {
    const table = this.#table;
    const { cells, ways } = table;
    const arrival = this.#arrival.fill(free);
    const firstAt = this.#firstAt.fill(END, 0, free);
    const cellOf = this.#entryCell;
    const after = this.#entryAfter;
    let entries = 1;
    let total = 0;
    let unreached = free;
    arrival[head] = firstAt[0] = 0;
    cellOf[0] = head;
    after[0] = END;
    for (let time = 0; time < free && unreached > 0; time++) {
      for (let entry = firstAt[time]; entry !== END; entry = after[entry]) {
        const cell = cellOf[entry];
        if (arrival[cell] !== time) continue;
        if (cells[cell] < now) {
          total += time;
          unreached--;
        }
        for (let way = 0; way < ways; way++) {
          const next = table.target(cell, way);
          if (next === OFF_BOARD) continue;
          // Eating holds the tail back a move, and a cell opens the move after it is left.
          let due = Math.max(time + 1, cells[next] - now + 2);
          if (!table.allows(cell, way, now + due - 1)) due = table.islandLeft(cell, way) - now + 2;
          if (due >= arrival[next]) continue;
          arrival[next] = due;
          cellOf[entries] = next;
          after[entries] = firstAt[due];
          firstAt[due] = entries++;
        }
      }
    }
    return (total + unreached * free) / Math.max(1, free);
  }
}
