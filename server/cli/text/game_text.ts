import { count, grouped } from "../../../model/base/text.ts";
import { areaAround, drawBoard, LEGEND, type Scene } from "../../../model/game/board_text.ts";
import type { Status } from "../../../model/game/position.ts";
import { type Death, hasLeft } from "../../../model/game/snake.ts";
import { healthOf } from "../../../model/rules/battlesnake/rule_set.ts";
import type { GameManager, GameView } from "../../../model/rules/game_manager.ts";
import { lengthOf } from "../../../model/rules/rule_set.ts";
import { lossBy, LOSSES } from "../../contest/losses.ts";
import { styled, type Terminal } from "./terminal.ts";

/** Larger boards are shown through a window. */
const MAX_COLUMNS = 120;
const MAX_ROWS = 60;
const WINDOW_COLUMNS = 61;
const WINDOW_ROWS = 21;

/** The meaning of each glyph that can appear in some games. */
export function legendFor(games: readonly GameView[]): string {
  const hasPortals = games.some(({ board }) => board.portals.length > 0);
  const pieces = games.flatMap(({ kinds }) => kinds).map(({ glyph, name }) => `${glyph} ${name}`);
  const others = [...hasPortals ? ["O portal"] : [], ...pieces].filter((one) =>
    !LEGEND.includes(one)
  );
  return [LEGEND, ...new Set(others)].join("   ");
}

/** Where a game stands, in a sentence. `names` are the seats', if they have any. */
export function describeGame(game: GameManager, names?: readonly string[]): string {
  if (game.ruleSet.family === "puzzle") {
    const moves = count(game.tick, "move");
    const refusals = game.refused > 0 ? ` ${count(game.refused, "move")} refused.` : "";
    const gone = game.snakes.map((snake, seat) =>
      hasLeft(snake) ? ` Snake ${seat + 1} has left.` : ""
    ).join("");
    return game.status === "won"
      ? `Status won, in ${moves}.${refusals}`
      : `Status playing: ${moves} made, ${
        count(game.foods.length, "apple")
      } left.${gone}${refusals}`;
  }
  const fates = game.snakes.map((snake, seat) => {
    const { death, score, apples } = snake;
    const length = lengthOf(game, snake);
    const who = names?.[seat] || (game.snakes.length > 1 ? `Snake ${seat + 1}` : "The snake");
    const fate = fateOf(death, game.status);
    if (game.ruleSet.health) {
      return `${who} ${fate}. Length ${length}, health ${healthOf(game, snake)}.`;
    }
    return `${who} ${fate}. Length ${grouped(length)}, ${count(apples, "apple")}, ${
      count(score, "point")
    }.`;
  });
  return `Step ${grouped(game.tick)}. ${fates.join(" ")}`;
}

function fateOf(death: Death | undefined, status: Status): string {
  if (death) return `died: it ${death.piece ? `ran into a ${death.piece}` : LOSSES[lossBy(death)]}`;
  return status === "won" ? "won: no cell is left for an apple" : "is alive";
}

/** Among several snakes, the body of each. No piece has any of these glyphs. */
const BODIES = "szwunreo";

/** Prints a board, or the part round the head if it is very large. Several snakes are told apart, and named. */
export function printBoard(terminal: Terminal, scene: Scene, names: readonly string[] = []): void {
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
  const isCrowd = snakes.length > 1;
  const glyphsOfSeat = (seat: number): string => isCrowd ? `${seat + 1}${BODIES[seat]}` : "Ss";
  const text = drawBoard(scene, area, glyphsOfSeat).join("\n");
  if (isCrowd) {
    const key = snakes.map((_, seat) =>
      `${glyphsOfSeat(seat)}${BODIES[seat]} ${names[seat] || `Snake ${seat + 1}`}`
    );
    terminal.print(key.join("   "));
  }
  if (!terminal.colour) return terminal.print(text);
  terminal.print(text.replace(/\.+|[S1-8szwunreo]+|f/g, (run) => {
    if (run === "f") return styled(terminal, "red", run);
    return styled(terminal, run[0] === "." ? "dim" : "green", run);
  }));
}
