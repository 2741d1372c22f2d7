import type { ComponentChildren } from "preact";
import type { Match } from "../../model/match.ts";
import { ROUNDS_TO_WIN, winnerOf, winsOf } from "../../model/modes/versus.ts";
import { Rival, type Strength } from "../../model/pilots/rival.ts";
import { type Bindings, keyName } from "../input/bindings.ts";
import type { Steering } from "../input/intent.ts";
import { Session } from "../play/session.ts";
import { Swatch } from "../screens/swatch.tsx";
import type { Shell } from "../shell.ts";
import { Game } from "./game.tsx";

/** Who steers a seat. */
export type Player = "person" | Strength;

/** What a seat is called. People are numbered as their keys and gamepads are. */
export function seatName(players: readonly Player[], seat: number): string {
  const isPerson = players[seat] === "person";
  const number =
    players.slice(0, seat + 1).filter((other) => (other === "person") === isPerson).length;
  return `${isPerson ? "Player" : "Computer"} ${number}`;
}

/** The keys of the person with this index, from 0. */
export function keysOf(keys: Bindings, person: number): string {
  return [..."NWSE"].map((way) => keyName(keys[`${person + 1}${way}` as keyof Bindings])).join(" ");
}

class VersusSession extends Session {
  readonly #players: readonly Player[];

  constructor(match: Match, players: readonly Player[]) {
    super(
      match,
      (game, seat) => players[seat] === "person" ? undefined : new Rival(game, seat, players[seat]),
    );
    this.#players = players;
  }

  /** The starts move on each round, so people are shown where they are. */
  override tag(seat: number): string | undefined {
    if (this.phase === "playing" || this.match.roundOver || this.#players[seat] !== "person") {
      return undefined;
    }
    return this.people.length === 1 ? "You" : seatName(this.#players, seat);
  }
}

/** A Versus match on the page. */
export class VersusGame extends Game {
  readonly #players: readonly Player[];
  readonly #chooseAgain: (shell: Shell) => void;

  constructor(match: Match, players: readonly Player[], chooseAgain: (shell: Shell) => void) {
    super(match, new VersusSession(match, players));
    this.#players = players;
    this.#chooseAgain = chooseAgain;
  }

  override get options(): unknown {
    return this.#players;
  }

  override get label(): string {
    return "Versus";
  }

  override again(shell: Shell): Game {
    const { mode, levels, seats } = this.match.setup;
    return new VersusGame(
      shell.newMatch({ mode, levels, seats }),
      this.#players,
      this.#chooseAgain,
    );
  }

  override choose(shell: Shell): void {
    this.#chooseAgain(shell);
  }

  override steer({ direction, player }: Steering): void {
    const { people } = this.session, seat = people[people.length === 1 && player < 2 ? 0 : player];
    if (seat !== undefined) this.session.steer(direction, seat);
    else if (this.session.phase === "ready") this.session.start();
  }

  override tools(): ComponentChildren {
    return null;
  }

  override stats(): ComponentChildren {
    return (
      <ul class="standings">
        {this.#players.map((_, seat) => {
          const wins = winsOf(seat, this.match.rounds), name = seatName(this.#players, seat);
          return (
            <li key={seat} title={name}>
              <small aria-hidden="true">{name.replace(/[a-z]+ /, "")}</small>
              <Swatch seat={seat} />
              <span class="unseen">{name}, rounds won:</span>
              <b>{wins}</b>
            </li>
          );
        })}
      </ul>
    );
  }

  override hint(keys: Bindings): ComponentChildren {
    return (
      <>
        <h2>First to {ROUNDS_TO_WIN} rounds</h2>
        <p>{super.hint(keys)}</p>
      </>
    );
  }

  override outcome(): [string, string] {
    const { rounds, status } = this.match, winner = winnerOf(rounds.at(-1)!);
    const standings = this.#players.map((
      _,
      seat,
    ) => [seatName(this.#players, seat), winsOf(seat, rounds)])
      .filter(([, wins]) => wins).map(([name, wins]) => `${name} has ${wins}`);
    const detail = standings.length > 0
      ? `${standings.join(", ")}.`
      : "Nobody has won a round yet.";
    if (winner === undefined) return ["A draw", detail];
    return [
      `${seatName(this.#players, winner)} wins the ${status === "won" ? "match!" : "round"}`,
      detail,
    ];
  }

  override scoreLine(): string {
    return "";
  }
}
