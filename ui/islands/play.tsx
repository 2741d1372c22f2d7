import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { all, type Intent, listen } from "../input/intent.ts";
import { followOutcome } from "../play/aftermath.ts";
import { commentate } from "../play/commentary.ts";
import { keepUnfinished } from "../play/keeper.ts";
import type { Shell } from "../shell.ts";
import { Bar } from "./bar.tsx";
import { Board } from "./board.tsx";
import { Card } from "./card.tsx";
import { useIntents, useRedraw } from "./hooks.ts";

/** The game: its bar, its board and whatever it has to say. */
export function Play({ shell }: { shell: Shell }): VNode {
  const { game } = shell, { session, match } = game, { phase } = session, redraw = useRedraw();
  const handle = (intent: Intent): void => obey(shell, intent);
  useIntents(shell, () => !["paused", "over"].includes(shell.game.session.phase), handle);
  useLayoutEffect(() => {
    const pause = (): unknown => session.people.length > 0 && session.pause();
    let shown = "";
    return all(
      session.subscribe((events) => {
        const state = `${session.phase} ${session.count} ${session.people}`;
        if (events.length > 0 || state !== shown) redraw();
        shown = state;
      }),
      listen(globalThis, "blur", pause),
      listen(document, "visibilitychange", () => document.hidden && pause()),
      commentate(shell, game),
      keepUnfinished(shell.outbox, game),
      followOutcome(shell, game),
    );
  }, [game]);
  return (
    <div class="screen" data-phase={phase}>
      <Bar shell={shell} />
      <Board
        show={session}
        label={`The board: ${match.level.name}, ${match.level.width} by ${match.level.height}`}
        isWon={session.isTriumph}
        wantsFocus={session.isLive}
        onSwipe={handle}
      >
        <Card shell={shell} />
      </Board>
    </div>
  );
}

function obey(shell: Shell, intent: Intent): void {
  const { game } = shell, { session } = game;
  switch (intent.type) {
    case "steer":
      return game.steer(intent);
    case "back":
      return game.back(shell);
    case "pause":
      return session.isRunning ? session.pause() : session.start();
    case "confirm":
      return session.phase === "over" ? shell.playAgain() : session.start();
    case "slow":
      if (session.isUnderWay) return;
      shell.toggleSlow();
      shell.playAgain();
  }
}
