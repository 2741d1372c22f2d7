import { type Signal, signal } from "@preact/signals";
import { builtInLevels } from "../../levels/catalog.ts";
import { plainBoards } from "../../levels/plain_boards.ts";
import { portalLevels } from "../../levels/portal_levels.ts";
import { localDay } from "../../model/base/calendar.ts";
import type { Level } from "../../model/levels/level.ts";
import { formatLevel } from "../../model/levels/text/writer.ts";
import { classicTableId } from "../../model/scores/table_id.ts";
import type { Dailies, DayResult } from "../../server/stores/scores/dailies.ts";
import type { Best } from "../../server/stores/scores/score_store.ts";
import type { Connection } from "./connection.ts";
import { Fetched } from "./fetched.ts";
import type { Levels } from "./levels.ts";

/** So many ids fit in an address with room to spare. */
const TABLES_A_REQUEST = 100;

/** What the player has achieved: their best on each level, and in the Daily. */
export class Achievements {
  readonly #connection: Connection;
  readonly #levels: Levels;
  /** The local date. A service keeps it true. */
  readonly today: Signal<string> = signal(localDay(new Date()));
  readonly dailies = new Fetched<Dailies>(() =>
    this.#connection.read("GET /api/dailies/:day", { params: { day: this.today.peek() } })
  );
  /** The best in Classic on each level of the picker. */
  readonly bests = new Fetched<(level: Level) => Best | undefined>(() => this.#loadBests());

  constructor(connection: Connection, levels: Levels) {
    this.#connection = connection;
    this.#levels = levels;
  }

  /** How today's game has gone. */
  get todaysResult(): DayResult | undefined {
    const result = this.dailies.value?.today;
    return result?.day === this.today.value ? result : undefined;
  }

  async #loadBests(): Promise<(level: Level) => Best | undefined> {
    const own = this.#levels.list.peek()?.saved.map(({ level }) => level) ?? [];
    const levels = [
      ...builtInLevels(),
      ...portalLevels(),
      ...[false, true].flatMap(plainBoards),
      ...own,
    ];
    const ids = await Promise.all(levels.map(classicTableId));
    const bests: Best[] = [];
    while (ids.length > 0) {
      const params = { tables: ids.splice(0, TABLES_A_REQUEST).join() };
      bests.push(...await this.#connection.read("GET /api/bests/:tables", { params }));
    }
    const byText = new Map(levels.map((level, index) => [formatLevel(level), bests[index]]));
    return (level) => byText.get(formatLevel(level));
  }
}
