import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { worldOf } from "../../../levels/worlds.ts";
import { nameOfSeat } from "../../../model/matches/standings.ts";
import { type ControlStores, obey } from "../../commands/obey.ts";
import { BoardCanvas, type BoardSource } from "../../components/board_canvas.tsx";
import type { GhostView } from "../../draw/board_view.ts";
import { describeLead } from "../../modes/race.ts";
import { isOnAutopilot } from "../../play/seated_match.ts";
import type { Game } from "../../state/game.ts";
import type { Needs } from "../../state/stores.ts";
import { Card, type CardStores } from "./card.tsx";

/** The board of the current game, with the card that lies over it. */
export function GameBoard(
  stores: CardStores & ControlStores & Needs<"options" | "frames">,
): VNode | null {
  const { game, phase } = stores.current.state.value;
  const { name, width, height } = game.match.level;
  const source = useMemo(() => sourceOf(game, stores), [game]);
  if (!stores.navigation.showsGame.value) return null;
  return (
    <div class="board" data-phase={phase}>
      <BoardCanvas
        source={source}
        frames={stores.frames}
        label={`The board: ${name}, ${width} by ${height}`}
        world={worldOf(game.match.level)}
        wantsFocus={game.session.isLive}
        onSwipe={(intent) => obey(stores, intent)}
      />
      <Card {...stores} view={source.view} />
    </div>
  );
}

function sourceOf(
  game: Game,
  { current, options, scores }: Needs<"current" | "options" | "scores">,
): BoardSource {
  const { session, autopilot } = game;
  const showsPlan = (): boolean =>
    options.showsPlan.peek() && isOnAutopilot(game) && session.phase !== "over";
  return {
    view: () => ({
      game: session.game,
      glide: session.glide,
      celebrates: session.isRoundWon || scores.celebrated.peek() === game,
      ghost: ghostOf(game),
      comingTurns: session.comingTurns,
      tags: tagsOf(game),
      plan: showsPlan() ? autopilot?.plan : undefined,
    }),
    watch(changed, signal) {
      current.listen((other, change) => {
        if (other === game) changed(change.type === "steps" ? change.events : []);
      }, signal);
      for (const one of [options.showsPlan, scores.celebrated]) {
        signal.addEventListener(
          "abort",
          one.subscribe(() => changed([])),
        );
      }
    },
  };
}

function ghostOf({ ghost }: Game): GhostView | undefined {
  const game = ghost?.game;
  const split = ghost?.split;
  return game && { game, note: split && { ...split, text: describeLead(split) } };
}

/** Among several snakes the starts move on each round, so people are shown where they are. */
function tagsOf({ players, session, match }: Game): (string | undefined)[] {
  if (players.length === 1 || session.phase === "playing" || match.roundOver) return [];
  return players.map((player, seat) => {
    if (player !== "person") return undefined;
    return session.people.length === 1 ? "You" : nameOfSeat(match.setup, seat);
  });
}
