/**
 * Text that is equal for two positions of one game when the same things lie on the board, with
 * the same time left. It leaves out how they came about: the tick, the scores and the generators.
 */
export function keyOf(position) {
  const { tick, rules: { starvesAfter = Infinity } } = position;
  const byCell = (things) => things.toSorted((a, b) => a.cell - b.cell);
  return JSON.stringify([
    position.pace,
    position.snakes.map((snake) =>
      snake.death ? null : [
        snake.cells(),
        [
          snake.heading,
          snake.intent,
          snake.owed,
          snake.apples,
          snake.fedAt + starvesAfter - tick,
        ],
      ]
    ),
    byCell(position.foods).map((food) => [food.cell, food.expiresAt - tick, food.traits]),
    byCell(position.pieces.all).map((
      one,
    ) => [one.cell, one.expiresAt - tick, one.kind.name, one.data]),
  ]);
}
