import { assert } from "@std/assert";
import { Board } from "../../model/game/board.ts";
import { Spine } from "../../ui/draw/spine.ts";

Deno.test("a bend on either side of a portal is round, and the line runs on from it with no jump", () => {
  const board = new Board({
    width: 9,
    height: 7,
    walls: [],
    wrap: false,
    portals: [[[2, 1], [7, 4]]],
  });
  const cells = [[0, 2], [1, 2], [2, 2], [7, 3], [6, 3], [5, 3]];
  const spine = new Spine(board, cells.length, (i) => board.cellAt(...cells[i]), [0, 5]);
  const apart = ([x1, y1], [x2, y2]) => Math.hypot(x1 - x2, y1 - y2);
  for (const [place, corner] of [[2, [2.5, 2.5]], [3, [7.5, 3.5]]]) {
    assert(apart(spine.at(place), corner) > 0.2, `the bend at ${place}`);
    for (let at = place - 0.49; at < place + 0.48; at += 0.01) {
      assert(apart(spine.at(at), spine.at(at + 0.01)) < 0.021, `a jump at ${at}`);
    }
  }
});
