import { count, grouped } from "../../../model/base/text.ts";
import { areaAround, drawBoard, LEGEND, type Scene } from "../../../model/game/board_text.ts";
import type { Level } from "../../../model/levels/level.ts";
import { healthOf, lengthOf } from "../../../model/rules/battlesnake/rule_set.ts";
import type { GameManager } from "../../../model/rules/game_manager.ts";
import { KINDS } from "../../../model/rules/puzzle/pieces.ts";
import { ITEMS } from "../../../model/rules/twists/items.ts";
import { LOSSES } from "../../contest/losses.ts";
import { styled, type Terminal } from "./terminal.ts";

/** Larger boards are shown through a window. */
const MAX_COLUMNS = 120;
const MAX_ROWS = 60;
const WINDOW_COLUMNS = 61;
const WINDOW_ROWS = 21;

/** The meaning of each glyph that can appear on these levels, and with twists, of the items. */
export function legendFor(levels: readonly Level[], hasTwists = false): string {
  const items = Object.entries(ITEMS).map(([kind, { glyph }]) => `${glyph} ${kind}`);
  const pieces: string[] = levels.flatMap(({ puzzle = [] }) => puzzle.map(({ name }) => name));
  return [
    LEGEND,
    ...levels.some(({ portals }) => portals?.length) ? ["O portal"] : [],
    ...hasTwists ? items : [],
    ...Object.values(KINDS).filter(({ name }) => pieces.includes(name.replace("open ", "")))
      .map(({ glyph, name }) => `${glyph} ${name}`),
  ].join("   ");
}

/** Where a game stands, in a sentence. `names` are the seats', if they have any. */
export function describeGame(game: GameManager, names?: readonly string[]): string {
  if (game.rules.isPuzzle) {
    const moves = count(game.tick, "move");
    const refusals = game.refused > 0 ? ` ${count(game.refused, "move")} refused.` : "";
    return game.status === "won"
      ? `Status won, in ${moves}.${refusals}`
      : `Status playing: ${moves} made, ${count(game.foods.length, "apple")} left.${refusals}`;
  }
  const fates = game.snakes.map((snake, seat) => {
    const { death, score, apples } = snake;
    const length = lengthOf(game, snake);
    const who = names?.[seat] || (game.snakes.length > 1 ? `Snake ${seat + 1}` : "The snake");
    const fate = death
      ? `died: it ${death.piece ? `ran into a ${death.piece}` : LOSSES[death.cause]}`
      : game.status === "won"
      ? "won: no cell is left for an apple"
      : "is alive";
    if (game.rules.foreign) {
      return `${who} ${fate}. Length ${length}, health ${healthOf(game, snake)}.`;
    }
    return `${who} ${fate}. Length ${grouped(length)}, ${count(apples, "apple")}, ${
      count(score, "point")
    }.`;
  });
  return `Step ${grouped(game.tick)}. ${fates.join(" ")}`;
}

/** Prints a board, or the part round the head if it is very large. */
export function printBoard(terminal: Terminal, scene: Scene): void {
  const { board, snakes } = scene;
  const fits = board.width <= MAX_COLUMNS && board.height <= MAX_ROWS;
  const area = fits
    ? undefined
    : areaAround(board, board.pointOf(snakes[0].head), WINDOW_COLUMNS, WINDOW_ROWS);
  if (area) {
    const { x, y, width, height } = area;
    terminal.print(
      `(a window round the head: x ${x} to ${x + width - 1}, y ${y} to ${y + height - 1})`,
    );
  }
  const text = drawBoard(scene, area).join("\n");
  terminal.print(text.replace(/\.+|[Ss]+|f/g, (run) => {
    return styled(terminal, run[0] === "." ? "dim" : run === "f" ? "red" : "green", run);
  }));
}
