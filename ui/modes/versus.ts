import { ROUNDS_TO_WIN, winnerOf, winsOf } from "../../model/modes/versus.ts";
import type { GameMode, Player } from "../state/game.ts";
import { classic } from "./classic.ts";

/** What a seat is called. People are numbered as their keys and gamepads are. */
export function seatName(players: readonly Player[], seat: number): string {
  const isPerson = players[seat] === "person";
  const alike = players.slice(0, seat + 1).filter((other) => (other === "person") === isPerson);
  return `${isPerson ? "Player" : "Computer"} ${alike.length}`;
}

/** Several snakes, round after round. The bar shows their standings in place of figures. */
export const versus: GameMode = {
  ...classic,
  name: "versus",
  hasSpeedPicker: false,
  setup: (chosen) => ({ mode: "versus", ...chosen }),
  label: () => "Versus",
  goal: () => `First to ${ROUNDS_TO_WIN} rounds`,
  figures: () => [],
  outcome({ match: { rounds, status }, players }) {
    const winner = winnerOf(rounds.at(-1)!);
    const standings = players.flatMap((_, seat) => {
      const wins = winsOf(seat, rounds);
      return wins > 0 ? [`${seatName(players, seat)} has ${wins}`] : [];
    });
    const detail = standings.length > 0
      ? `${standings.join(", ")}.`
      : "Nobody has won a round yet.";
    if (winner === undefined) return ["A draw", detail];
    const prize = status === "won" ? "match!" : "round";
    return [`${seatName(players, winner)} wins the ${prize}`, detail];
  },
  scoreLine: () => "",
};
