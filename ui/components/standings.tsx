import type { VNode } from "preact";
import { capitalised } from "../../model/base/text.ts";
import type { Match } from "../../model/matches/match.ts";
import { standingsOf } from "../../model/matches/standings.ts";
import { healthOf } from "../../model/rules/battlesnake/rule_set.ts";
import { FULL_HEALTH } from "../../model/rules/battlesnake/turn.ts";
import { lengthOf } from "../../model/rules/rule_set.ts";
import { Swatch } from "./swatch.tsx";

/** Each seat's name, snake and rounds won; and under Battlesnake's rules, its length and health. */
export function Standings({ match }: { match: Match }): VNode {
  const { game, setup } = match;
  const figures = [
    ...setup.ruleSet ? ["length", "health"] : [],
    ...setup.mode === "versus" ? ["rounds won"] : [],
  ];
  return (
    <div class="standings">
      <ul>
        {standingsOf(match).map(({ name, wins }, seat) => {
          const snake = game.snakes[seat];
          const health = snake.death ? 0 : healthOf(game, snake);
          return (
            <li key={seat} title={name}>
              <small aria-hidden="true">
                {name.replace(/^(P)layer (?=\d$)|^(C)omputer (?=\d$)/, "$1$2")}
              </small>
              <span class="unseen">{name},{snake.death && " out,"}</span>
              <span class="snake">
                <Swatch seat={seat} />
                {setup.ruleSet && (
                  <span class="vitals" title={`Length ${lengthOf(game, snake)}, health ${health}`}>
                    <span class="unseen">length</span>
                    {lengthOf(game, snake)}
                    <meter
                      aria-label="Health"
                      max={FULL_HEALTH}
                      low={30}
                      optimum={FULL_HEALTH}
                      value={health}
                    />
                  </span>
                )}
              </span>
              {setup.mode === "versus" && (
                <>
                  <span class="unseen">rounds won:</span>
                  <b>{wins}</b>
                </>
              )}
            </li>
          );
        })}
      </ul>
      <small aria-hidden="true">{capitalised(figures.join(", "))}</small>
    </div>
  );
}
