import { builtInLevels } from "../../levels/catalog.ts";
import { portalLevels } from "../../levels/later_levels.ts";
import { InputError } from "../../model/input_error.ts";
import type { Level } from "../../model/level.ts";
import { describeUnreachable, unreachableCells } from "../../model/level_check.ts";
import { startGame } from "../../model/start.ts";
import { count, printable } from "../../model/text.ts";
import { StorageError } from "../storage/errors.ts";
import { formatColumns } from "./columns.ts";
import type { Command } from "./command.ts";
import { findLevel } from "./find_level.ts";
import { legendFor, printBoard } from "./game_text.ts";
import type { Terminal } from "./terminal.ts";
import { savedLevels } from "./with_storage.ts";

/** `snake levels`. */
export const command: Command = {
  help: `Usage: snake levels [FILE...] [--json]

With no FILE, lists the built-in levels and your own. With files (or level
names), checks each one, draws it with the snake at its start, and warns of
cells that can't be reached. Exits with 1 if any is refused.

  --json   print an array of {name, width, height} instead`,
  switches: ["json"],
  options: [],
  maxOperands: Infinity,

  async run(args, terminal) {
    const json = args.has("json"), levels: Level[] = [];
    let code = 0;
    const carryOn = (error: unknown): void => {
      if (!(error instanceof InputError || error instanceof StorageError)) throw error;
      terminal.warn(error.message);
      code = 1;
    };
    for (const file of args.operands) {
      await check(file, json, terminal).then((level) => levels.push(level), carryOn);
    }
    if (args.operands.length === 0) {
      const own = await savedLevels(terminal).catch(carryOn) ?? [];
      levels.push(...builtInLevels(), ...portalLevels(), ...own);
      const rows = levels.map((level) => [
        level.name,
        `${level.width}x${level.height}`,
        [level.wrap && "edges wrap", level.portals && "portals", own.includes(level) && "yours"]
          .filter(Boolean).join(", "),
      ]);
      if (!json) terminal.print(formatColumns(rows, "lrl").join("\n"));
    }
    if (json) {
      terminal.print(
        JSON.stringify(levels.map(({ name, width, height }) => ({ name, width, height }))),
      );
    }
    return code;
  },
};

async function check(file: string, quiet: boolean, terminal: Terminal): Promise<Level> {
  const level = await findLevel(file, terminal), unreachable = unreachableCells(level);
  if (!quiet) {
    const { board, snakes } = startGame(level), { name, width, height, walls, wrap } = level;
    const edges = wrap ? ", edges wrap" : "";
    terminal.print(`${name}: ${width}x${height}, ${count(walls.length, "wall")}${edges}`);
    printBoard(terminal, { board, snakes, foods: [], tick: 0 });
    terminal.print(`${legendFor([level])}\n`);
  }
  if (unreachable.length > 0) {
    terminal.warn(`warning: ${printable(file)}: ${describeUnreachable(level, unreachable)}`);
  }
  return level;
}
