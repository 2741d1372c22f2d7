import { OFFSETS } from "../../model/base/geometry.ts";
import { hasLeft, Snake, type SnakeView } from "../../model/game/snake.ts";
import type { GameView } from "../../model/rules/game_manager.ts";
import { APPLE_SIZE, drawApple } from "./apple.ts";
import type { BoardView } from "./board_view.ts";
import type { Effects } from "./effects.ts";
import { drawGhost, drawSplit } from "./ghost.ts";
import { drawHunger, fullness } from "./hunger.ts";
import { looksOf } from "./looks/looks.ts";
import type { Palette } from "./palette.ts";
import { drawPortals } from "./portal.ts";
import { centreOf, headPoint, type Pen, placed, trace, write } from "./shapes.ts";
import { drawSnake } from "./snake.ts";
import { Spine } from "./spine.ts";
import { placeTags } from "./tags.ts";

const STAR = "M0-.5L.11-.22L.4-.33L.26-.05L.5.13L.2.18L.21.48L0 .26L-.25.45L-.21.15L-.5.06" +
  "L-.24-.08L-.37-.36L-.1-.23Z";

/** Draws everything on a board that moves, in cell units. */
export function drawPieces(pen: Pen, view: BoardView, effects: Effects, palette: Palette): void {
  const { game, glide } = view;
  const { board } = game;
  const time = game.tick - 1 + glide;
  const looks = looksOf(game);
  const canvas = { pen, palette, game, glide, time };
  const showsCells = looks.some(({ countsCells }) => countsCells);
  const isTeam = game.ruleSet.movesOne && game.snakes.length > 1;
  drawPlan(pen, game, view.plan ?? [], palette);
  for (const look of looks) look.drawBelow?.(canvas);
  if (view.ghost) drawGhost(pen, view.ghost, game, glide, palette);
  for (const food of game.foods) {
    const age = food.placedAt === 0 || !effects.isActive ? 1 : time - food.placedAt + 1;
    const freshness = food.expiresAt < Infinity ? food.freshness(time) : undefined;
    const at = (palette.isPixelated ? [] : looks).reduce(
      (point, look) => look.applePoint?.(canvas, food) ?? point,
      centreOf(board, food.cell),
    );
    for (const look of looks) look.drawBehindApple?.(canvas, food, at);
    drawApple(pen, at, APPLE_SIZE * Math.min(1, 0.3 + age), palette, freshness);
  }
  game.snakes.forEach((snake, seat) => {
    if (snake.death) return;
    const bite = glide < 1 && effects.biteIn(game.tick, seat);
    // The apple lies there until the head has covered it.
    if (bite) drawApple(pen, bite, APPLE_SIZE * (1 - glide ** 3), palette);
    const mouth = bite ? Math.min(1, 2.5 * (1 - glide)) : appetite(game, snake, glide);
    const gaze = view.comingTurns?.[seat] ?? snake.intent;
    const isStill = snake.blockedAt === game.tick || isTeam && seat !== game.mover;
    const isAsleep = isTeam && seat !== (view.awake ?? game.mover);
    const pose = {
      seat,
      glide: isStill ? 1 : glide,
      mouth: isAsleep ? 0 : mouth,
      isAsleep,
      label: isTeam ? `${seat + 1}` : undefined,
      gaze,
      lumps: showsCells ? [] : effects.lumps(seat, time),
      showsCells,
    };
    drawSnake(pen, board, snake, pose, palette);
  });
  // Drawn again over the snakes, a portal swallows them.
  drawPortals(pen, board, palette);
  for (const look of looks) look.drawAbove?.(canvas);
  game.snakes.forEach((snake, seat) => {
    if (hasLeft(snake)) drawLeavingSnake(pen, game, seat, effects.crash(seat), palette);
    else if (snake.death) drawDeadSnake(pen, game, seat, effects.crash(seat), palette);
    const share = snake.death || view.tags?.[seat] ? undefined : fullness(game, snake);
    // Battlesnake's boards are crowded, and the bar has every health.
    if (share !== undefined && !(game.ruleSet.health && share > 0.5)) {
      drawHunger(pen, headPoint(game, snake, glide), share, palette.skins[seat].body, palette);
    }
  });
}

/** How wide a mouth is open for the nearest apple, from 0 to 1. */
function appetite(
  { board, foods, tick, ruleSet }: GameView,
  snake: SnakeView,
  glide: number,
): number {
  // A puzzle's snake stands still for long, and would gape at whatever it faces.
  const ahead = board.next(snake.head, snake.heading);
  if (ruleSet.movesOne && !foods.some(({ cell }) => cell === ahead)) return 0;
  const last = snake.length > 1 ? snake.at(1) : snake.head;
  const distance = Math.min(
    ...foods.map(({ cell }) =>
      glide * board.distance(snake.head, cell) + (1 - glide) * board.distance(last, cell)
    ),
  );
  // It has just shut on the last one.
  return snake.fedAt === tick && tick > 0 ? 0 : Math.max(0, Math.min(1, (3 - distance) / 1.5));
}

/** Draws the words on a board, in cell units. */
export function drawWords(pen: Pen, view: BoardView, palette: Palette): void {
  const { game, glide } = view;
  const canvas = { pen, palette, game, glide, time: game.tick - 1 + glide };
  for (const look of looksOf(game)) look.drawWords?.(canvas);
  if (view.ghost) drawSplit(pen, view.ghost, game, palette);
  for (const { seat, text, at, size } of placeTags(view)) {
    write(pen, at, text, palette.skins[seat].body, palette.floor, size);
  }
}

/** A snake that shrinks into the exit. `share` runs from 0 to 1. */
function drawLeavingSnake(
  pen: Pen,
  game: GameView,
  seat: number,
  share: number,
  palette: Palette,
): void {
  if (share === 1) return;
  const snake = new Snake(game.snakes[seat].cells(), game.snakes[seat].heading);
  const [x, y] = centreOf(game.board, snake.head);
  placed(pen, [x, y], 0, 1 - share ** 2, () => {
    pen.translate(-x, -y);
    drawSnake(pen, game.board, snake, { seat, glide: 1, showsCells: true }, palette);
  });
}

/** A dead snake, and a sign on what it hit. If the game goes on without it, it fades away. */
function drawDeadSnake(
  pen: Pen,
  game: GameView,
  seat: number,
  crash: number,
  palette: Palette,
): void {
  const snake = game.snakes[seat];
  const alpha = snake.death!.tick === game.tick ? 1 : 0.6 * (1 - crash);
  if (alpha === 0) return;
  const [x, y] = centreOf(game.board, snake.head);
  const [dx, dy] = OFFSETS[snake.heading];
  const bump = 0.22 * Math.max(0, 1 - 3 * crash);
  const struck = new Path2D();
  pen.save();
  pen.globalAlpha = alpha;
  const { cause, piece } = snake.death!;
  const hasHit = cause !== "hunger" && cause !== "forfeit";
  // It springs back along its own track, and settles.
  const recoil = hasHit && snake.length > 1 ? 0.4 * Math.sin(Math.PI * crash ** 0.6) : 0;
  drawSnake(pen, game.board, snake, { seat, glide: 1 - recoil, bump }, palette);
  // The others may be in the dark.
  drawPortals(pen, game.board, palette, snake.cells());
  const ahead = game.board.next(snake.head, snake.heading);
  const wasStruck = piece &&
    !game.pieces.some(({ kind, cell }) => cell === ahead && kind.name === piece);
  if (!hasHit || wasStruck) return pen.restore();
  struck.roundRect(x + dx - 0.46, y + dy - 0.46, 0.92, 0.92, 0.2);
  trace(pen, palette.alarm, 0.1, struck);
  placed(pen, [x + dx * 0.62, y + dy * 0.62], crash, 0.75 + Math.sin(crash * Math.PI) * 0.7, () => {
    trace(pen, palette.pupil, 0.1, new Path2D(STAR));
    pen.fillStyle = palette.alarm;
    pen.fill(new Path2D(STAR));
  });
  pen.restore();
}

function drawPlan(pen: Pen, game: GameView, plan: readonly number[], palette: Palette): void {
  if (plan.length === 0) return;
  const { board, snakes: [{ head }], foods } = game;
  const spine = new Spine(board, plan.length + 1, (i) => i === 0 ? head : plan[i - 1]);
  const toApple = plan.findIndex((cell) => foods.some((food) => food.cell === cell)) + 1;
  for (const shift of spine.copies()) {
    placed(pen, shift, 0, 1, () => {
      trace(pen, palette.plan, 0.16, spine.path(0, toApple));
      pen.globalAlpha = 0.4;
      trace(pen, palette.plan, 0.08, spine.path(toApple, plan.length));
    });
  }
}
