import { Wall } from "../game/wall.ts";

/**
 * Few walls that cover exactly the cells that are 1 in `solid`, row by row. It is greedy: from each
 * cell still bare it grows a wall across or down first, whichever covers more. Walls may overlap,
 * which makes a cross two and not three.
 */
export function mergeWalls(solid: Uint8Array, width: number): Wall[] {
  const height = solid.length / width;
  const bare = solid.slice();
  const walls: Wall[] = [];
  const sum = (grid: Uint8Array, x1: number, y1: number, x2: number, y2: number): number => {
    let total = 0;
    for (let y = y1; y <= y2; y++) for (let x = x1; x <= x2; x++) total += grid[y * width + x];
    return total;
  };
  const grown = (x1: number, y1: number, isAcrossFirst: boolean): Wall => {
    let x2 = x1;
    let y2 = y1;
    const widen = (): void => {
      while (x2 + 1 < width && sum(solid, x2 + 1, y1, x2 + 1, y2) === y2 - y1 + 1) x2++;
    };
    if (isAcrossFirst) widen();
    while (y2 + 1 < height && sum(solid, x1, y2 + 1, x2, y2 + 1) === x2 - x1 + 1) y2++;
    widen();
    return new Wall(x1, y1, x2, y2);
  };
  const gain = ({ x1, y1, x2, y2 }: Wall): number => sum(bare, x1, y1, x2, y2);
  for (let cell = bare.indexOf(1); cell >= 0; cell = bare.indexOf(1, cell)) {
    const x = cell % width;
    const y = (cell - x) / width;
    const across = grown(x, y, true);
    const down = grown(x, y, false);
    const wall = gain(down) > gain(across) ? down : across;
    for (let row = y; row <= wall.y2; row++) {
      bare.fill(0, row * width + x, row * width + wall.x2 + 1);
    }
    walls.push(wall);
  }
  return walls;
}
