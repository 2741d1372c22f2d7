import type { VNode } from "preact";
import { CopyButton } from "../../components/copy_button.tsx";
import { type Bindings, keyName } from "../../input/bindings.ts";
import type { GameState } from "../../state/current_game.ts";
import type { Needs } from "../../state/stores.ts";

/** What lies over the board in each phase of a game. */
export function Card(stores: Needs<"current" | "settings" | "replay" | "notices">): VNode | null {
  const { current, settings, replay, notices } = stores;
  const state = current.state.value,
    { game, phase, count } = state,
    { mode, match, session } = game;
  const { keys } = settings.current.value, side = clearSide(state);
  if (phase === "playing") return null;
  if (phase === "ready") {
    const goal = mode.goal?.(match), hint = <StartHint keys={keys} />;
    return (
      <div class={`card hint ${side}`}>
        {goal && <h2>{goal}</h2>}
        {goal ? <p>{hint}</p> : hint}
      </div>
    );
  }
  if (phase === "countdown") return <p class={`card count ${side}`} key={count}>{count}</p>;
  if (phase === "paused") {
    const giveUp = (): void => {
      session.abandon();
      current.playAgain();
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
  const [headline, detail] = mode.outcome(game), text = mode.shareLine?.(match);
  return (
    <div class={`card late ${side}`}>
      <h2>{headline}</h2>
      <p>{detail}</p>
      {phase === "over" && (
        <div class="row">
          <button type="button" class="primary" onClick={() => current.playAgain()}>
            Play again <kbd>Enter</kbd>
          </button>
          <button type="button" onClick={() => replay.watch(match.replay())}>Watch replay</button>
          {text && <CopyButton text={text} onRefused={() => notices.show("share", { text })} />}
        </div>
      )}
    </div>
  );
}

function StartHint({ keys }: { keys: Bindings }): VNode {
  return (
    <>
      <span class="for-keys">
        {(["1W", "1N", "1S", "1E"] as const).map((way) => <kbd key={way}>{keyName(keys[way])}
        </kbd>)} to start
      </span>
      <span class="for-touch">Swipe to start</span>
    </>
  );
}

/** The half of the board that keeps a card clear of the head, and then of the apple. */
function clearSide({ game: { session }, phase }: GameState): "high" | "low" {
  const { board, snakes, foods, tick } = session.game;
  const { head } = snakes.find(({ death }) => death?.tick === tick) ?? snakes[0];
  const isLow = (cell: number): boolean => cell > board.size * 0.6;
  const hidesApple = phase === "ready" && head > board.size * 0.3 &&
    foods.some(({ cell }) => isLow(cell));
  return isLow(head) || hidesApple ? "high" : "low";
}
