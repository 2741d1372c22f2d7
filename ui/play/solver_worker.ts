// Runs the puzzle solver in a worker, so that a long search never holds up the page.

import { parseWrittenLevel } from "../../model/levels/text/stored_level.ts";
import { hintAfter, solveAfter } from "../../model/players/solver/hint.ts";

globalThis.onmessage = ({ data: { text, moves } }: MessageEvent): void => {
  const level = parseWrittenLevel(text, "puzzle");
  postMessage(moves === undefined ? solveAfter(level, "") : hintAfter(level, moves));
};
