import { builtInLevels } from "../../../levels/catalog.ts";
import { portalLevels } from "../../../levels/portal_levels.ts";
import { chapters } from "../../../levels/puzzles/chapters.ts";
import { InputError } from "../../../model/base/input_error.ts";
import { count, printable } from "../../../model/base/text.ts";
import type { Level } from "../../../model/levels/level.ts";
import { remarksOn } from "../../../model/levels/remarks.ts";
import { startGame } from "../../../model/levels/start.ts";
import { formatLevel } from "../../../model/levels/text/writer.ts";
import { StorageError } from "../../stores/errors.ts";
import { type Arguments, type Command, UsageError } from "../common/command.ts";
import { findLevel } from "../common/find_level.ts";
import { savedLevels } from "../common/with_storage.ts";
import { formatColumns } from "../text/columns.ts";
import { legendFor, printBoard } from "../text/game_text.ts";
import type { Terminal } from "../text/terminal.ts";
import { checkLevel, describeVerdict, type Verdict } from "./check_levels.ts";

/** `snake levels`. */
export const command: Command = {
  usage: [
    "levels [FILE...] [--json]",
    "levels --check FILE... [--json]",
    "levels --text LEVEL",
    "levels --puzzles [--json]",
  ],
  about:
    "With no FILE, lists the built-in levels and your own. With files (or level names), checks each one, draws it with the snake at its start, and warns of cells that can't be reached. Exits with 1 if any is refused.",
  flags: [
    { name: "json", help: "print an array of {name, width, height} instead" },
    {
      name: "check",
      help:
        "draw nothing, and report on each file; with --json, print an array of {file, ok, errors, warnings}, each of those being {line, message}. It warns of a puzzle that has no solution",
    },
    { name: "text", help: "print a level in the basic format, whatever form its file has" },
    { name: "puzzles", help: "list the built-in puzzles" },
  ],
  maxOperands: Infinity,

  async run(args, terminal) {
    if (args.has("puzzles")) return listPuzzles(args, terminal);
    if (args.has("text")) return await printText(args, terminal);
    if (args.has("check")) return await report(args, terminal);
    const json = args.has("json");
    const levels: Level[] = [];
    let code = 0;
    const carryOn = (error: unknown): void => {
      if (!(error instanceof InputError || error instanceof StorageError)) throw error;
      terminal.warn(error.message);
      code = 1;
    };
    for (const file of args.operands) {
      await draw(file, json, terminal).then((level) => levels.push(level), carryOn);
    }
    if (args.operands.length === 0) {
      const own = await savedLevels(terminal).catch(carryOn) ?? [];
      levels.push(...builtInLevels(), ...portalLevels(), ...own);
      const rows = levels.map((level) => [
        level.name,
        `${level.width}x${level.height}`,
        [
          level.wrap && "edges wrap",
          level.portals && "portals",
          level.puzzle && "puzzle",
          own.includes(level) && "yours",
        ]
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

function listPuzzles(args: Arguments, terminal: Terminal): number {
  if (args.operands.length > 0) throw new UsageError("--puzzles takes no level");
  const rows = chapters().flatMap(({ title, puzzles }) =>
    puzzles.map(({ level: { name, width, height }, par }) => ({
      name,
      width,
      height,
      chapter: title,
      par,
    }))
  );
  const columns = rows.map((
    { name, width, height, chapter, par },
  ) => [name, chapter, `${width}x${height}`, `par ${par}`]);
  terminal.print(
    args.has("json") ? JSON.stringify(rows) : formatColumns(columns, "llrl").join("\n"),
  );
  return 0;
}

async function printText(args: Arguments, terminal: Terminal): Promise<number> {
  if (args.operands.length !== 1 || args.has("json") || args.has("check")) {
    throw new UsageError("--text takes one level, and no other flag");
  }
  terminal.print(formatLevel(await findLevel(args.operands[0], terminal)).trimEnd());
  return 0;
}

async function report(args: Arguments, terminal: Terminal): Promise<number> {
  if (args.operands.length === 0) throw new UsageError("name the files to check");
  const verdicts: Verdict[] = [];
  for (const file of args.operands) verdicts.push(await checkLevel(file, terminal));
  terminal.print(
    args.has("json") ? JSON.stringify(verdicts) : verdicts.map(describeVerdict).join("\n"),
  );
  return verdicts.every(({ ok }) => ok) ? 0 : 1;
}

async function draw(file: string, quiet: boolean, terminal: Terminal): Promise<Level> {
  const level = await findLevel(file, terminal);
  if (!quiet) {
    const game = startGame(level);
    const { board, snakes } = game;
    const { name, width, height, walls, wrap } = level;
    const edges = wrap ? ", edges wrap" : "";
    terminal.print(`${name}: ${width}x${height}, ${count(walls.length, "wall")}${edges}`);
    printBoard(terminal, level.puzzle ? game : { board, snakes, foods: [], tick: 0 });
    terminal.print(`${legendFor([game])}\n`);
  }
  for (const remark of remarksOn(level)) terminal.warn(`warning: ${printable(file)}: ${remark}`);
  return level;
}
