import { type Signal, signal } from "@preact/signals";
import { builtInLevels } from "../../levels/catalog.ts";
import { levelNamed, otherLevels } from "../../levels/level_names.ts";
import { TWIST_GOALS } from "../../levels/medals.ts";
import { localDay } from "../../model/base/calendar.ts";
import type { Level } from "../../model/levels/level.ts";
import { formatLevel } from "../../model/levels/text/writer.ts";
import { firstRulesWithTwists } from "../../model/rules/twists/twists.ts";
import { classicTableId, tableOf } from "../../model/scores/table_id.ts";
import type { Dailies, DayResult } from "../../server/stores/scores/dailies.ts";
import type { Best } from "../../server/stores/scores/score_store.ts";
import type { Connection } from "./connection.ts";
import { Fetched } from "./fetched.ts";
import type { Levels } from "./levels.ts";

/** So many ids fit in an address with room to spare. */
const TABLES_A_REQUEST = 100;

/** How far the player has got with one twist. */
interface TwistBest {
  readonly twist: string;
  readonly level: Level;
  readonly apples: number;
}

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

  /** The most apples under each twist by itself, on each board that it has been played on. */
  readonly twistBests = new Fetched<readonly TwistBest[]>(() => this.#loadTwistBests());

  constructor(connection: Connection, levels: Levels) {
    this.#connection = connection;
    this.#levels = levels;
  }

  /** Asks for all of it again. */
  async refresh(): Promise<void> {
    await Promise.all([this.dailies, this.bests, this.twistBests].map((one) => one.refresh()));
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
      ...otherLevels(),
      ...own,
    ];
    const bests = await this.#bestsOf(await Promise.all(levels.map(classicTableId)));
    const byText = new Map(levels.map((level, index) => [formatLevel(level), bests[index]]));
    return (level) => byText.get(formatLevel(level));
  }

  /** A table under any version of the rules counts. */
  async #loadTwistBests(): Promise<TwistBest[]> {
    const tables = await this.#connection.read("GET /api/tables");
    const played = [];
    for (const { id, mode, rules, level: name } of tables) {
      const level = mode === "classic" && rules > 1 && levelNamed(name!);
      if (!level) continue;
      for (
        const twist of Object.keys(TWIST_GOALS).filter((one) =>
          firstRulesWithTwists([one]) <= rules
        )
      ) {
        const setup = {
          mode,
          levels: [level],
          speed: "normal",
          seed: 0,
          seats: 1,
          rulesVersion: rules,
          variant: { twists: [twist] },
        } as const;
        if ((await tableOf(setup))?.id === id) played.push({ id, twist, level });
      }
    }
    const bests = await this.#bestsOf(played.map(({ id }) => id));
    return played.map(({ twist, level }, at) => ({ twist, level, apples: bests[at].apples }));
  }

  async #bestsOf(ids: readonly string[]): Promise<Best[]> {
    const bests: Best[] = [];
    for (let from = 0; from < ids.length; from += TABLES_A_REQUEST) {
      const params = { tables: ids.slice(from, from + TABLES_A_REQUEST).join() };
      bests.push(...await this.#connection.read("GET /api/bests/:tables", { params }));
    }
    return bests;
  }
}
