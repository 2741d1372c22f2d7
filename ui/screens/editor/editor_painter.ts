import { Board } from "../../../model/game/board.ts";
import type { Level } from "../../../model/levels/level.ts";
import { chooseStarts, startGame } from "../../../model/levels/start.ts";
import type { GameView } from "../../../model/rules/game_manager.ts";
import type { Camera } from "../../draw/camera.ts";
import { Effects } from "../../draw/effects.ts";
import { drawFace } from "../../draw/face.ts";
import type { Palette } from "../../draw/palette.ts";
import { drawPieces } from "../../draw/pieces.ts";
import { drawPortal } from "../../draw/portal.ts";
import { angleOf, type Pen, placed, trace } from "../../draw/shapes.ts";
import { Terrain } from "../../draw/terrain.ts";
import type { Brush } from "./brush.ts";
import type { Draft } from "./draft.ts";

/** Past this many, unreachable cells are only counted. */
const MAX_CROSSES = 20_000;

/** Draws the level being edited, with its starts, its faults and the stroke being made. */
export class EditorPainter {
  readonly #terrain = new Terrain();
  #drawn: { level: Level; board: Board; starts: Level["starts"]; game?: GameView } | undefined;

  draw(
    pen: Pen,
    { level, unreachable, error }: Draft,
    brush: Brush,
    camera: Camera,
    palette: Palette,
  ): void {
    if (this.#drawn?.level !== level) {
      const board = new Board(level);
      const seats = Math.max(1, level.starts.length);
      this.#drawn = {
        level,
        board,
        game: level.puzzle && startGame(level),
        starts: error ? level.starts : chooseStarts(board, level, seats),
      };
    }
    const { board, starts, game } = this.#drawn;
    const { cursor, stroke, options: { mirror } } = brush;
    pen.reset();
    this.#terrain.draw(pen, board, camera, palette);
    pen.transform(camera.cell, 0, 0, camera.cell, camera.left, camera.top);
    pen.lineCap = pen.lineJoin = "round";

    const crosses = unreachable.slice(0, MAX_CROSSES).map((cell) =>
      `M${board.pointOf(cell)}m.3.3l.4.4m0-.4l-.4.4`
    );
    trace(pen, palette.apple, 0.1, new Path2D(crosses.join("")));
    if (game) drawPieces(pen, { game, glide: 1 }, new Effects(), palette);
    starts.forEach(({ x, y, heading }, seat) => {
      if (game?.snakes[seat]) return;
      // The start that the rules pick, for a level that names none, is faint.
      pen.globalAlpha = level.starts.length > 0 ? 1 : 0.45;
      placed(pen, [x + 0.5, y + 0.5], angleOf(heading), 1, () => {
        drawFace(pen, { glance: 0, mouth: 1, isDead: false }, palette.skins[seat], palette);
      });
    });
    pen.globalAlpha = 0.6;
    for (const end of brush.portalEnd ? [brush.portalEnd, cursor] : []) {
      drawPortal(pen, end, board.portals.length, palette);
    }
    pen.globalAlpha = 1;
    pen.fillStyle = stroke?.erases ? palette.floor : palette.wall;
    for (const { x1, y1, x2, y2 } of stroke?.walls ?? []) {
      pen.fillRect(x1, y1, x2 - x1 + 1, y2 - y1 + 1);
    }

    trace(pen, palette.plan, 0.12, new Path2D(`M${cursor}h1v1h-1z`));
    pen.setLineDash([0.25, 0.25]);
    if (mirror.across) {
      trace(pen, palette.plan, 0.06, new Path2D(`M${board.width / 2} 0v${board.height}`));
    }
    if (mirror.down) {
      trace(pen, palette.plan, 0.06, new Path2D(`M0 ${board.height / 2}h${board.width}`));
    }
  }
}
