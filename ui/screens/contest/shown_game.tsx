import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { lengthOf } from "../../../model/rules/rule_set.ts";
import { BoardCanvas } from "../../components/board_canvas.tsx";
import { useAbortableEffect } from "../../components/hooks.ts";
import { replaySource } from "../../components/replay_source.ts";
import { Swatch } from "../../components/swatch.tsx";
import { fullness, STARVING } from "../../draw/hunger.ts";
import type { Needs } from "../../state/stores.ts";
import type { ShownGame } from "../../state/watched_contest.ts";
import { leadClass } from "./cross_table.tsx";

/** How long the end of a game stays on the board. */
const LINGER_MS = 2500;

type Props = Needs<"contest" | "frames" | "replay"> & { names: readonly string[] };

/** The game that is playing, or else the children. */
export function ShownGameView(props: Props & { children: ComponentChildren }): VNode {
  const shown = props.contest.shown.value;
  return shown
    ? <Playing {...props} shown={shown} />
    : <section class="shown idle">{props.children}</section>;
}

function Playing({ contest, frames, replay, names, shown }: Props & { shown: ShownGame }): VNode {
  const { player, game: { index, seats, placings, steps } } = shown;
  const { game, match } = player.session;
  const source = useMemo(() => replaySource(player, contest.shown), [player]);
  const hasEnded = match.steps >= steps;
  const pairing = contest.pairing.value;
  useAbortableEffect((signal) => {
    frames.add("step", (now) => (player.session.advance(now), player.session.needsFrames), signal);
  }, [player]);
  useEffect(() => {
    const timer = hasEnded ? setTimeout(() => contest.playNext(), LINGER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [player, hasEnded]);
  return (
    <section class="shown" aria-label={`Game ${index + 1}`}>
      <ul class="players" data-many={seats.length > 4}>
        {game.snakes.map((snake, seat) => (
          <li key={seat} class={snake.death && "out"}>
            <Swatch seat={seat} />
            <b>{names[seats[seat]]}</b>
            <span>length {lengthOf(game, snake)}</span>
            {hasEnded && placings.every((place, other) => (place === 1) === (other === seat))
              ? <mark>wins</mark>
              : (
                <meter
                  aria-label="Time left to eat"
                  title="Time left to eat"
                  low={STARVING}
                  optimum={1}
                  value={snake.death ? 0 : fullness(game, snake) ?? 1}
                />
              )}
          </li>
        ))}
      </ul>
      {match.forfeits.map(({ seat, reason }) => (
        <p key={seat} class="forfeit">
          <b>{names[seats[seat]]}</b> forfeits: it {reason}.
        </p>
      ))}
      <div class="board">
        <BoardCanvas
          source={source}
          frames={frames}
          label="The game's board"
          world={undefined}
          wantsFocus={false}
        />
      </div>
      <footer>
        <div class="games">
          {pairing?.games.map((one) => {
            const [own, other] = [pairing.bot, pairing.rival].map((bot) =>
              one.placings[one.seats.indexOf(bot)]
            );
            const word = ["lost", "tied", "won"][Math.sign(other - own) + 1];
            return (
              <button
                type="button"
                key={one.index}
                class={leadClass(other - own)}
                title={`Game ${one.index + 1}: ${names[pairing.bot]} ${word}`}
                aria-current={one.index === index}
                onClick={() => contest.play(one)}
              >
                {word[0].toUpperCase()}
              </button>
            );
          }) ?? `Game ${index + 1}`}
        </div>
        <button type="button" onClick={() => replay.watch(player.replay)}>Step through</button>
        <button type="button" onClick={() => contest.skip()}>{pairing ? "Close" : "Skip"}</button>
      </footer>
    </section>
  );
}
