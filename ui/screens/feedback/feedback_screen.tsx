import type { VNode } from "preact";
import { count } from "../../../model/base/text.ts";
import { parseReplay } from "../../../model/replays/reader.ts";
import { Icon } from "../../components/icon.tsx";
import type { Needs } from "../../state/stores.ts";

/** What one student is told of a contest. */
export function FeedbackScreen(
  { boot, replay, navigation }: Needs<"boot" | "replay" | "navigation">,
): VNode {
  const { name, title, points, played, isPartial, results, error, losses } = boot.opening!
    .feedback!;
  const stepThrough = (text: string, step: number): void => {
    replay.watch(parseReplay(text, "replay"));
    replay.state.peek()!.player.nudge(step);
  };
  return (
    <div class="screen feedback">
      <article>
        <h2>
          <bdi>{name}</bdi>: {points} of {count(played, "point")}
        </h2>
        <p class="lead">The contest: {title}{isPartial && ". The contest was not finished."}</p>
        <table>
          <thead>
            <tr>{["Against", "Won", "Drawn", "Lost"].map((word) => <th key={word}>{word}</th>)}</tr>
          </thead>
          <tbody>
            {results.map(({ opponent, won, drawn, lost }) => (
              <tr key={opponent}>
                <th scope="row">
                  <bdi>{opponent}</bdi>
                </th>
                <td>{won}</td>
                <td>{drawn}</td>
                <td>{lost}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {error && (
          <>
            <h3>The first error</h3>
            <p>{error.text}</p>
            {error.trace && <pre>{error.trace}</pre>}
          </>
        )}
        {losses.length > 0 && <h3>Losses to step through</h3>}
        {losses.map((loss) => (
          <button
            key={loss.title}
            type="button"
            onClick={() => stepThrough(loss.replay, loss.step)}
          >
            <Icon name="play" /> {loss.title}
          </button>
        ))}
        <button type="button" class="primary" onClick={() => navigation.go("game")}>
          Play Snake
        </button>
      </article>
    </div>
  );
}
