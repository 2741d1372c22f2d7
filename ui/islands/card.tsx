import type { VNode } from "preact";
import { keyName } from "../input/bindings.ts";
import type { Shell } from "../shell.ts";

/** What lies over the board in each phase of a game. It keeps clear of the head, then of the apple. */
export function Card({ shell }: { shell: Shell }): VNode | null {
  const { game, settings: { keys } } = shell, { session, match } = game, { phase } = session;
  const { board, snakes, foods } = match.game;
  const star = snakes.find(({ death }) => death?.tick === match.game.tick) ?? snakes[0];
  const isLow = (cell: number): boolean => cell > board.size * 0.6;
  const hidesApple = phase === "ready" && star.head > board.size * 0.3 &&
    foods.some(({ cell }) => isLow(cell));
  const side = isLow(star.head) || hidesApple ? "high" : "low";
  const again = (): void => shell.playAgain();
  if (phase === "playing") return null;
  if (phase === "ready") return <div class={`card hint ${side}`}>{game.hint(keys)}</div>;
  if (phase === "countdown") {
    return <p class={`card count ${side}`} key={session.count}>{session.count}</p>;
  }
  if (phase === "paused") {
    const giveUp = (): void => {
      session.abandon();
      again();
    };
    return (
      <div class={`card ${side}`}>
        <h2>Paused</h2>
        <div class="row">
          <button type="button" class="primary" onClick={() => session.start()}>
            Resume <kbd>{keyName(keys.pause)}</kbd>
          </button>
          <button type="button" onClick={giveUp}>New game</button>
        </div>
      </div>
    );
  }
  const [headline, detail] = game.outcome();
  const watch = (): unknown => shell.visit("replay", match.replay());
  return (
    <div class={`card late ${side}`}>
      <h2>{headline}</h2>
      <p>{detail}</p>
      {phase === "over" && (
        <div class="row">
          <button type="button" class="primary" onClick={again}>
            Play again <kbd>Enter</kbd>
          </button>
          <button type="button" onClick={watch}>Watch replay</button>
          {game.actions(shell)}
        </div>
      )}
    </div>
  );
}
