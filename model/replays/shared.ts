import type { Linked } from "../base/link.ts";
import { formatLevel } from "../levels/text/writer.ts";
import type { Replay } from "../matches/match.ts";
import { countMoves } from "../rules/puzzle/moves.ts";
import { movesIn } from "./puzzle_moves.ts";
import { formatReplay } from "./writer.ts";

/** A bot is called by its command, which may be cut short at the front. */
const STARTS_AS_PATH = /^…|(^|[\s"'])(~|\w:)?[\\/]\S/;

/** A replay without what bots printed or died of, which may name their files; but for one seat's, if given. */
export function withoutBotsWords(replay: Replay, keptSeat?: number): Replay {
  const names = replay.setup.names?.map((name) =>
    STARTS_AS_PATH.test(name) ? name.replace(/^.*[\\/](?=\S)/, "") : name
  );
  return {
    ...replay,
    setup: { ...replay.setup, names },
    notes: replay.notes?.filter(({ seat }) => seat === keptSeat),
    forfeits: replay.forfeits?.map((forfeit) =>
      forfeit.seat === keptSeat ? forfeit : { ...forfeit, reason: "could not go on" }
    ),
  };
}

/** What a link to a game carries. A puzzle's has the number of moves, and not the solution. */
export function linkedOf(replay: Replay): Linked {
  if (replay.setup.mode !== "puzzle") return { text: formatReplay(withoutBotsWords(replay)) };
  const { moves, isWon } = movesIn(replay, "replay");
  return {
    text: formatLevel(replay.setup.levels[0]),
    moves: isWon ? countMoves(moves) : undefined,
  };
}
