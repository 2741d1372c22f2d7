import type { VNode } from "preact";
import { type Goals, type Medal, medalFor, MEDALS, nextMedal } from "../../levels/medals.ts";
import { capitalised, count } from "../../model/base/text.ts";
import { Icon } from "./icon.tsx";

/** A medal. It bears its initial, so that colour is not the only sign; one not yet won is hollow. */
export function MedalIcon({ medal, isWon = true }: { medal: Medal; isWon?: boolean }): VNode {
  return (
    <svg
      class={`medal ${isWon ? medal : "unwon"}`}
      viewBox="0 0 24 24"
      role="img"
      aria-label={isWon ? `${medal} medal` : `${medal} medal, not won`}
    >
      <path d="M5 1h5l2 4 2-4h5l-4 8H9z" />
      <circle cx="12" cy="15" r="8" />
      <text x="12" y="19">{medal[0].toUpperCase()}</text>
    </svg>
  );
}

/** The three medals with the apples that each takes, and which of them so many apples have won. */
export function MedalRow({ goals, apples }: { goals: Goals; apples: number }): VNode {
  return (
    <ul class="medals">
      {MEDALS.map((medal, index) => (
        <li key={medal} title={`${count(goals[index], "apple")} for ${medal}`}>
          <MedalIcon medal={medal} isWon={apples >= goals[index]} />
          {goals[index]}
          <Icon name="apple" />
          <span class="unseen">apples</span>
        </li>
      ))}
    </ul>
  );
}

/** The medal that so many apples win and how far off the next is, as in "Silver! 4 more apples for gold." */
export function describeMedal(goals: Goals, apples: number): string {
  const won = medalFor(goals, apples);
  const next = nextMedal(goals, apples);
  return [
    won && `${capitalised(won)}!`,
    next && `${count(next.toGo, "more apple")} for ${next.medal}.`,
  ].filter(Boolean).join(" ");
}
