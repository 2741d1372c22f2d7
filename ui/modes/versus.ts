import { cleanName, graphemes, MAX_NAME_LENGTH } from "../../model/base/text.ts";
import { RULES_VERSION } from "../../model/game/rules.ts";
import { ROUNDS_TO_WIN, winnerOf } from "../../model/matches/modes/versus/rules_1.ts";
import { APPLES_TO_WIN } from "../../model/matches/modes/versus/rules_2.ts";
import { nameOfSeat, standingsOf } from "../../model/matches/standings.ts";
import type { Player } from "../play/seated_match.ts";
import { classic, describeDeath } from "./classic.ts";
import type { GameMode } from "./mode.ts";

/** Each seat's name: the one wished for, numbered if it is taken. People count as their keys and gamepads do. */
export function seatNames(
  players: readonly Player[],
  wishes: readonly (string | undefined)[],
): string[] {
  const names: string[] = [];
  players.forEach((player, seat) => {
    const isPerson = player === "person";
    const alike = players.slice(0, seat + 1).filter((other) => (other === "person") === isPerson);
    const wish = cleanName(wishes[seat] ?? "") ||
      `${isPerson ? "Player" : "Computer"} ${alike.length}`;
    let name = wish;
    for (let number = 2; names.includes(name); number++) {
      name = numbered(wish, number);
    }
    names.push(name);
  });
  return names;
}

/** Whether a seat's name is what another becomes when it is taken. */
export function isNumbered(name: string, wish: string): boolean {
  return name === numbered(wish, Number(name.at(-1)));
}

function numbered(wish: string, number: number): string {
  return `${graphemes(wish).slice(0, MAX_NAME_LENGTH - 2).join("")} ${number}`;
}

/** Several snakes, round after round. The bar shows their standings in place of figures. */
export const versus: GameMode = {
  ...classic,
  name: "versus",
  hasSpeedPicker: false,
  setup: (chosen) => ({ mode: "versus", rulesVersion: RULES_VERSION, ...chosen }),
  label: () => "Versus",
  goal: () => `First to ${ROUNDS_TO_WIN} rounds`,
  advice({ game: { rules, ruleSet } }) {
    if (ruleSet.health) return undefined;
    if (!ruleSet.kills) return `${APPLES_TO_WIN} apples win a round.`;
    return rules.longerWins ? "Eat or starve. Head to head, the longer wins." : undefined;
  },
  figures: () => [],
  outcome({ match }) {
    const { rounds, status, setup, game: { snakes, tick } } = match;
    const winner = winnerOf(rounds.at(-1)!);
    const standings = standingsOf(match).filter(({ wins }) => wins > 0).map(({ name, wins }) =>
      `${name} has ${wins}`
    );
    const starved = snakes.flatMap(({ death }, seat) =>
      death?.tick === tick && (death.cause === "hunger" || death.cause === "forfeit")
        ? [` ${nameOfSeat(setup, seat)} ${describeDeath(death)}.`]
        : []
    ).join("");
    const detail = standings.length > 0
      ? `${standings.join(", ")}.`
      : "Nobody has won a round yet.";
    if (winner === undefined) return ["A draw", detail + starved];
    const prize = status === "won" ? "match!" : "round";
    return [`${nameOfSeat(setup, winner)} wins the ${prize}`, detail + starved];
  },
  scoreLine: () => "",
};
