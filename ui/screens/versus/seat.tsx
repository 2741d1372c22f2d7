import type { VNode } from "preact";
import { COMPUTERS } from "../../../model/players/computers.ts";
import { Swatch } from "../../components/swatch.tsx";
import { steeringKeys } from "../../input/bindings.ts";
import type { Player } from "../../play/seated_match.ts";
import type { Needs } from "../../state/stores.ts";

const MAX_PEOPLE = 4;

interface SeatProps extends Needs<"settings" | "bots"> {
  seat: number;
  /** What it will be called, unless it is empty. */
  name: string | undefined;
  onEnter(): void;
}

/** Who steers one snake, and for a person, their name and keys. */
export function Seat({ seat, name, settings, bots, onEnter }: SeatProps): VNode {
  const { players, names } = settings.versus.value;
  const { keys } = settings.current.value;
  const people = players.flatMap((player, other) => player === "person" ? [other] : []);
  const person = people.indexOf(seat);
  const typed = names[person] ?? "";
  const choose = (value: string): void =>
    settings.changeVersus({
      players: players.toSpliced(seat, 1, ...value ? [value as Player] : []),
    });
  return (
    <div class="seat">
      <Swatch seat={seat} />
      <select
        aria-label={`Snake ${seat + 1}`}
        value={players[seat] ?? ""}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {(people.length < MAX_PEOPLE || person >= 0) && <option value="person">Person</option>}
        {COMPUTERS.map((strength) => (
          <option key={strength} value={strength}>Computer, {strength}</option>
        ))}
        {bots.offered.map(([player, name]) => <option key={player} value={player}>{name}</option>)}
        {seat >= 2 && <option value="">Empty</option>}
      </select>
      {person >= 0
        ? (
          <>
            <input
              type="text"
              aria-label={`Name of player ${person + 1}`}
              placeholder={name}
              value={typed}
              onKeyDown={(event) =>
                event.key === "Enter" && !event.isComposing && (event.preventDefault(), onEnter())}
              onInput={({ currentTarget: { value } }) =>
                settings.changeVersus({ names: Object.assign([...names], { [person]: value }) })}
            />
            <small>
              {typed.trim() && typed.trim() !== name && (
                <b>
                  Plays as <bdi>{name}</bdi>.
                </b>
              )}
              {steeringKeys(keys, person).join(" ")} or gamepad
            </small>
          </>
        )
        : name && <small>{bots.nameOf(players[seat]) ? "Your bot" : name}</small>}
    </div>
  );
}
