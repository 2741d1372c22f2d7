import { DEFAULT_LEVEL } from "../../levels/catalog.ts";
import { LEGEND } from "../../model/board_text.ts";
import { isDirection } from "../../model/geometry.ts";
import type { Level } from "../../model/level.ts";
import { MAX_SEED } from "../../model/random.ts";
import { startGame } from "../../model/start.ts";
import { printable } from "../../model/text.ts";
import { type Command, UsageError } from "./command.ts";
import { findLevel } from "./find_level.ts";
import { GameManagerTester } from "./tester/game_manager_tester.ts";
import { describeGame, printBoard, stateLine } from "./game_text.ts";
import { Narrator } from "./tester/narrator.ts";
import type { Terminal } from "./terminal.ts";

const DEFAULT_SEED = 1;

/** `snake test`. */
export const command: Command = {
  help: `Usage: snake test [LEVEL...] [--seed N] [--moves STRING] [--json]

Demonstrates the rules on each level, as text, and checks every claim that it
makes. Exits with 1 if a claim fails.

  LEVEL            a level file, a name from "snake levels", or a size such as
                   30x20 (default: ${DEFAULT_LEVEL})
  --seed N         decides where the apples appear (default: ${DEFAULT_SEED})
  --moves STRING   play these moves on one level instead, one a step:
                   N, E, S, W, or . for straight on
  --json           print each board as one line of JSON, with no narration`,
  switches: ["json"],
  options: ["seed", "moves"],
  maxOperands: Infinity,

  async run(args, terminal) {
    const seed = args.integer("seed", 0, MAX_SEED) ?? DEFAULT_SEED, json = args.has("json");
    const moves = args.text("moves"), stray = /[^NESWnesw.]/u.exec(moves ?? "");
    if (stray) {
      throw new UsageError(`--moves takes N, E, S, W and ".", not "${printable(stray[0])}"`);
    }
    if (moves !== undefined && args.operands.length > 1) {
      throw new UsageError("--moves plays one level at a time");
    }
    const levels: Level[] = [];
    for (const name of args.operands.length > 0 ? args.operands : [DEFAULT_LEVEL]) {
      levels.push(await findLevel(name, terminal));
    }
    if (moves === undefined) {
      return new GameManagerTester(new Narrator(terminal, json), seed).run(levels) ? 0 : 1;
    }
    playMoves(levels[0], seed, moves.toUpperCase(), json, terminal);
    return 0;
  },
};

function playMoves(
  level: Level,
  seed: number,
  moves: string,
  json: boolean,
  terminal: Terminal,
): void {
  const game = startGame(level, { seed });
  const show = (caption: string): void => {
    if (json) return terminal.print(stateLine(game));
    terminal.print(`\n${caption}. ${describeGame(game)}`);
    printBoard(terminal, game);
  };
  if (!json) terminal.print(`Legend: ${LEGEND}`);
  show("The start");
  for (const move of moves) {
    if (game.status !== "playing") break;
    if (isDirection(move)) game.turn(move);
    game.step();
    show(move === "." ? "Straight on" : `Move ${move}`);
  }
}
