import { DEFAULT_LEVEL } from "../../../levels/catalog.ts";
import { isDirection } from "../../../model/base/geometry.ts";
import { InputError } from "../../../model/base/input_error.ts";
import { MAX_SEED } from "../../../model/base/random.ts";
import { count, printable } from "../../../model/base/text.ts";
import { drawBoard } from "../../../model/game/board_text.ts";
import { CLASSIC_RULES } from "../../../model/game/rules.ts";
import type { Level } from "../../../model/levels/level.ts";
import { startGame } from "../../../model/levels/start.ts";
import { parseWrittenLevel } from "../../../model/levels/text/stored_level.ts";
import { formatLevel } from "../../../model/levels/text/writer.ts";
import type { GameManager } from "../../../model/rules/game_manager.ts";
import { countMoves } from "../../../model/rules/puzzle/moves.ts";
import { measuredStarts } from "../../../model/rules/puzzle/snakes.ts";
import { twistsNamed } from "../../../model/rules/twists/twists.ts";
import { rulesWith } from "../../../model/rules/twists/variant.ts";
import { stateLine } from "../../bots/state_line.ts";
import { readText } from "../../system/files.ts";
import { type Command, type Flag, UsageError } from "../common/command.ts";
import { findLevel } from "../common/find_level.ts";
import { refuseOnPuzzle, RULE_FLAGS, variantIn } from "../common/rule_flags.ts";
import { describeGame, legendFor, printBoard } from "../text/game_text.ts";
import { firstDifference } from "./compare_boards.ts";
import { GameManagerTester } from "./game_manager_tester.ts";
import { Narrator } from "./narrator.ts";
import { PlacedApples } from "./placed_apples.ts";

const DEFAULT_SEED = 1;
const MAX_COMPARED_BYTES = 16 * 2 ** 20;

const APPLES_AT_FLAG: Flag = {
  name: "apples-at",
  value: "CELLS",
  help: 'place the apples on these cells, as in "4,2 6,4": in order, with no expiry, and no others',
};

/** `snake test`. */
export const command: Command = {
  usage: ["test [LEVEL...] [FLAGS]"],
  about:
    `Demonstrates the rules on each level, as text, and checks every claim that it makes. Exits with 1 if a claim fails. LEVEL is a file, a name from "snake levels", or a size such as 30x20 (default: ${DEFAULT_LEVEL}).`,
  flags: [
    {
      name: "seed",
      value: "N",
      help: `decides where the apples appear (default: ${DEFAULT_SEED})`,
    },
    {
      name: "moves",
      value: "STRING",
      help:
        "play these moves on one level instead, one a step: N, E, S, W, or . for straight on; spaces are skipped",
    },
    APPLES_AT_FLAG,
    { name: "start", value: "X,Y,H", help: "start the head on this cell, heading N, E, S or W" },
    { name: "boards", help: "print the boards of --moves alone, with a blank line between" },
    {
      name: "compare",
      value: "FILE",
      help:
        "name the first step and cell where a file differs from those boards, and exit with 1 if there is one",
    },
    { name: "json", help: "print each board as one line of JSON, with no narration" },
    ...RULE_FLAGS,
  ],
  notes: [
    "Twists and --apples need --moves. On a puzzle, a move that would kill is refused and not counted, a digit among the moves chooses the snake, and with no --moves a shortest solution is played.",
  ],
  maxOperands: Infinity,

  async run(args, terminal) {
    const seed = args.integer("seed", 0, MAX_SEED) ?? DEFAULT_SEED;
    const json = args.has("json");
    const cells = args.text("apples-at");
    const compared = args.text("compare");
    const wantsBoards = args.has("boards") || compared !== undefined;
    const moves = args.text("moves")?.replace(/\s/g, "") ??
      (cells === undefined && !wantsBoards ? undefined : "");
    const stray = /[^NESWnesw.\d]/u.exec(moves ?? "");
    if (json && wantsBoards) {
      throw new UsageError("--json can't be used with --boards or --compare");
    }
    if (stray) {
      throw new UsageError(
        `--moves takes N, E, S, W and ".", not "${
          printable(stray[0])
        }". In a puzzle, a digit names a snake.`,
      );
    }
    if (moves !== undefined && args.operands.length > 1) {
      throw new UsageError("--moves plays one level at a time");
    }
    const variant = variantIn(args);
    const rules = rulesWith(CLASSIC_RULES, variant);
    const twists = twistsNamed(variant.twists);
    if (moves === undefined && (twists.length > 0 || variant.apples !== undefined)) {
      throw new UsageError("--twists and --apples need --moves");
    }
    if (cells !== undefined && twists.length > 0) {
      throw new UsageError("--apples-at can't be used with --twists, which draw random numbers");
    }
    const placed = cells === undefined ? undefined : new PlacedApples(cells, rules.apples);
    const levels: Level[] = [];
    for (const name of args.operands.length > 0 ? args.operands : [DEFAULT_LEVEL]) {
      levels.push(withStart(await findLevel(name, terminal), args.text("start")));
    }
    const puzzle = levels.find((level) => level.puzzle);
    if (puzzle) {
      refuseOnPuzzle(args, [APPLES_AT_FLAG, ...RULE_FLAGS]);
      if (levels.length > 1) throw new UsageError(`"${puzzle.name}" is a puzzle, so test it alone`);
    } else if (moves === undefined) {
      return new GameManagerTester(new Narrator(terminal, json), seed, rules).run(levels) ? 0 : 1;
    }
    const ownRules = placed ? { ...rules, apples: 0 } : rules;
    const game = startGame(levels[0], puzzle ? { seed } : { seed, rules: ownRules, twists });
    placed?.check(game);
    refuseAbsentSnakes(moves ?? "", game);
    const boards: string[][] = [];
    if (!json && !wantsBoards) terminal.print(`Legend: ${legendFor([game])}`);
    const leftOver = playMoves(
      game,
      moves?.toUpperCase() ?? await solutionOf(game),
      (caption, left) => {
        placed?.stock(game);
        if (wantsBoards) return void boards.push(drawBoard(game));
        const isCutShort = puzzle && game.status !== "playing" && left > 0;
        if (json && isCutShort) {
          return terminal.print(JSON.stringify({ ...JSON.parse(stateLine(game)), leftOver: left }));
        }
        if (json) return terminal.print(stateLine(game));
        terminal.print(`\n${caption}. ${describeGame(game)}`);
        printBoard(terminal, game);
      },
    );
    if (leftOver > 0) terminal.warn(`the game ended with ${count(leftOver, "move")} left over.`);
    if (args.has("boards")) terminal.print(boards.map((rows) => rows.join("\n")).join("\n\n"));
    if (compared === undefined) return 0;
    const text = await readText(compared, MAX_COMPARED_BYTES);
    const difference = firstDifference(boards, text);
    terminal.print(difference ?? `The same: ${count(boards.length, "board")}.`);
    return difference ? 1 : 0;
  },
};

/** A level with the start that was typed, checked as if it stood in the file. In a puzzle it is the first snake's. */
function withStart(level: Level, typed: string | undefined): Level {
  if (typed === undefined) return level;
  const [, x, y, heading = ""] = /^(\d+),(\d+),(.)$/.exec(typed.replace(/\s/g, "").toUpperCase()) ??
    [];
  if (!isDirection(heading)) {
    throw new UsageError(
      `--start takes a cell and a heading, such as 4,2,E, not "${printable(typed)}"`,
    );
  }
  const [first, ...others] = measuredStarts(level);
  const starts = [{ ...first, x: Number(x), y: Number(y), heading }, ...others];
  return parseWrittenLevel(
    formatLevel({ ...level, starts }),
    "--start",
  );
}

function refuseAbsentSnakes(moves: string, { snakes, ruleSet }: GameManager): void {
  const absent = moves.match(/\d/g)?.find((digit) =>
    !ruleSet.movesOne || !snakes[Number(digit) - 1]
  );
  if (absent === undefined) return;
  throw new UsageError(
    ruleSet.movesOne
      ? `--moves names snake ${absent}, and this puzzle has ${count(snakes.length, "snake")}`
      : `--moves takes N, E, S, W and ".", not "${absent}"`,
  );
}

/** Shows the start and each step, with the number of moves still to come. Returns those left at the end. */
function playMoves(
  game: GameManager,
  moves: string,
  show: (caption: string, left: number) => void,
): number {
  let left = countMoves(moves);
  let seat = 0;
  show("The start", left);
  for (const [, digit, move] of moves.matchAll(/(\d)*(\D)/g)) {
    if (game.status !== "playing") break;
    if (digit) seat = Number(digit) - 1;
    game.turn(isDirection(move) ? move : game.snakes[seat].intent, seat);
    const { refused } = game;
    game.step();
    const whose = game.snakes.length > 1 ? ` of snake ${seat + 1}` : "";
    const caption = (move === "." ? "Straight on" : `Move ${move}`) + whose;
    show(game.refused > refused ? `${caption} is refused` : caption, --left);
  }
  return left;
}

async function solutionOf(game: GameManager): Promise<string> {
  // The solver is loaded only for a puzzle, which keeps the start quick.
  const { solvePuzzle } = await import("../../../model/players/solver/solver.ts");
  const { describeSolution } = await import("../common/solve_puzzle.ts");
  const solution = solvePuzzle(game);
  if (solution.moves === null) throw new InputError(describeSolution(solution));
  return solution.moves;
}
