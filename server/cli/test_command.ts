import { DEFAULT_LEVEL } from "../../levels/catalog.ts";
import type { GameManager } from "../../model/game_manager.ts";
import { isDirection } from "../../model/geometry.ts";
import type { Level } from "../../model/level.ts";
import { MAX_SEED } from "../../model/random.ts";
import { CLASSIC_RULES } from "../../model/rules.ts";
import { startGame } from "../../model/start.ts";
import { printable } from "../../model/text.ts";
import { twistsNamed } from "../../model/twists/twists.ts";
import { rulesWith } from "../../model/twists/variant.ts";
import { stateLine } from "../bots/state_line.ts";
import { type Command, UsageError } from "./command.ts";
import { findLevel } from "./find_level.ts";
import { describeGame, legendFor, printBoard } from "./game_text.ts";
import { PlacedApples } from "./placed_apples.ts";
import { RULE_FLAGS, RULE_FLAGS_HELP, variantIn } from "./rule_flags.ts";
import { GameManagerTester } from "./tester/game_manager_tester.ts";
import { Narrator } from "./tester/narrator.ts";

const DEFAULT_SEED = 1;

/** `snake test`. */
export const command: Command = {
  help: `Usage: snake test [LEVEL...] [--seed N] [--moves STRING] [--json]
                  [--apples-at CELLS] [RULES]

Demonstrates the rules on each level, as text, and checks every claim that it
makes. Exits with 1 if a claim fails.

  LEVEL            a level file, a name from "snake levels", or a size such as
                   30x20 (default: ${DEFAULT_LEVEL})
  --seed N         decides where the apples appear (default: ${DEFAULT_SEED})
  --moves STRING   play these moves on one level instead, one a step:
                   N, E, S, W, or . for straight on
  --apples-at CELLS
                   place the apples on these cells, as in "4,2 6,4": in order,
                   with no expiry, and no others
  --json           print each board as one line of JSON, with no narration

${RULE_FLAGS_HELP}
Twists and --apples need --moves.`,
  switches: ["json"],
  options: ["seed", "moves", "apples-at", ...RULE_FLAGS],
  maxOperands: Infinity,

  async run(args, terminal) {
    const seed = args.integer("seed", 0, MAX_SEED) ?? DEFAULT_SEED, json = args.has("json");
    const cells = args.text("apples-at"),
      moves = args.text("moves") ?? (cells === undefined ? undefined : ""),
      stray = /[^NESWnesw.]/u.exec(moves ?? "");
    if (stray) {
      throw new UsageError(`--moves takes N, E, S, W and ".", not "${printable(stray[0])}"`);
    }
    if (moves !== undefined && args.operands.length > 1) {
      throw new UsageError("--moves plays one level at a time");
    }
    const variant = variantIn(args),
      rules = rulesWith(CLASSIC_RULES, variant),
      twists = twistsNamed(variant.twists);
    if (moves === undefined && (twists.length > 0 || variant.apples !== undefined)) {
      throw new UsageError("--twists and --apples need --moves");
    }
    if (cells !== undefined && twists.length > 0) {
      throw new UsageError("--apples-at can't be used with --twists, which draw random numbers");
    }
    const placed = cells === undefined ? undefined : new PlacedApples(cells, rules.apples);
    const levels: Level[] = [];
    for (const name of args.operands.length > 0 ? args.operands : [DEFAULT_LEVEL]) {
      levels.push(await findLevel(name, terminal));
    }
    if (moves === undefined) {
      return new GameManagerTester(new Narrator(terminal, json), seed, rules).run(levels) ? 0 : 1;
    }
    const game = startGame(levels[0], {
      seed,
      rules: placed ? { ...rules, apples: 0 } : rules,
      twists,
    });
    placed?.check(game);
    if (!json) terminal.print(`Legend: ${legendFor(levels, twists.length > 0)}`);
    playMoves(game, moves.toUpperCase(), (caption) => {
      placed?.stock(game);
      if (json) return terminal.print(stateLine(game));
      terminal.print(`\n${caption}. ${describeGame(game)}`);
      printBoard(terminal, game);
    });
    return 0;
  },
};

function playMoves(game: GameManager, moves: string, show: (caption: string) => void): void {
  show("The start");
  for (const move of moves) {
    if (game.status !== "playing") break;
    if (isDirection(move)) game.turn(move);
    game.step();
    show(move === "." ? "Straight on" : `Move ${move}`);
  }
}
