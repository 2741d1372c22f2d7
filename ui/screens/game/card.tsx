import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { describeVariant } from "../../../model/twists/variant.ts";
import { CopyButton } from "../../components/copy_button.tsx";
import { useAbortableEffect } from "../../components/hooks.ts";
import { TwistList } from "../../components/twist_list.tsx";
import type { BoardView } from "../../draw/board_view.ts";
import { looksOf } from "../../draw/twists/looks.ts";
import { type Bindings, keyName } from "../../input/bindings.ts";
import type { Phase } from "../../play/session.ts";
import type { Needs } from "../../state/stores.ts";
import { placeCard } from "./card_placement.ts";

type CardStores = Needs<"current" | "settings" | "replay" | "notices">;

const CLASSES: Readonly<Partial<Record<Phase, string>>> = {
  ready: "hint",
  countdown: "count",
  between: "late",
  over: "late",
};

/** What lies over the board in each phase of a game, clear of what is on it. */
export function Card(props: CardStores & { view(): BoardView }): VNode | null {
  const state = props.current.state.value,
    { phase, count } = state,
    card = useRef<HTMLDivElement>(null);
  useAbortableEffect((signal) => {
    const element = card.current, board = element?.parentElement;
    if (!element || !board) return;
    const place = (): void => {
      const size = { width: element.offsetWidth, height: element.offsetHeight };
      const [x, y] = placeCard(props.view(), board.getBoundingClientRect(), size);
      element.style.translate = `${x}px ${y}px`;
    };
    const resizing = new ResizeObserver(place);
    for (const box of [board, element]) resizing.observe(box);
    signal.addEventListener("abort", () => resizing.disconnect());
    place();
  }, [state]);
  if (phase === "playing") return null;
  return (
    <div
      ref={card}
      key={phase === "countdown" ? count : phase}
      class={`card ${CLASSES[phase] ?? ""}`}
    >
      {contentsOf(props)}
    </div>
  );
}

function contentsOf({ current, settings, replay, notices }: CardStores): ComponentChildren {
  const { game, phase, count } = current.state.value, { mode, match, session } = game;
  const { keys } = settings.current.value;
  if (phase === "countdown") return count;
  if (phase === "ready") {
    const goal = mode.goal?.(match), advice = mode.advice?.(match);
    const options = describeVariant({ ...match.setup.variant, twists: [] });
    return (
      <>
        {goal && <h2>{goal}</h2>}
        {advice && <small>{advice}</small>}
        <TwistList looks={looksOf(match.game)} />
        {options && <small>{options}</small>}
        <StartHint keys={keys} />
      </>
    );
  }
  if (phase === "paused") {
    return (
      <>
        <h2>Paused</h2>
        <div class="row">
          <button type="button" class="primary" onClick={() => session.start()}>
            Resume <kbd>{keyName(keys.pause)}</kbd>
          </button>
          <button type="button" onClick={() => current.playAgain()}>New game</button>
        </div>
      </>
    );
  }
  const [headline, detail] = mode.outcome(game), text = mode.shareLine?.(match);
  return (
    <>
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
    </>
  );
}

function StartHint({ keys }: { keys: Bindings }): VNode {
  return (
    <p>
      <span class="for-keys">
        {(["1W", "1N", "1S", "1E"] as const).map((way) => <kbd key={way}>{keyName(keys[way])}
        </kbd>)} to start
      </span>
      <span class="for-touch">Swipe to start</span>
    </p>
  );
}
