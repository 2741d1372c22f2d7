import { builtInLevel } from "../../levels/catalog.ts";
import { type Level, MAX_SEATS } from "../../model/level.ts";
import { STRENGTHS } from "../../model/pilots/rival.ts";
import { Choice } from "../islands/choice.tsx";
import { Dialog } from "../screens/dialog.tsx";
import { RIVALS } from "../screens/icons.ts";
import { openLevelPicker } from "../screens/level_picker.tsx";
import { Swatch } from "../screens/swatch.tsx";
import { Thumbnail } from "../screens/thumbnail.tsx";
import { OFFERED_SPEEDS, speedName } from "../settings.ts";
import type { Shell } from "../shell.ts";
import type { Activity } from "./activities.ts";
import { keysOf, type Player, seatName, VersusGame } from "./versus_game.tsx";

const MAX_PEOPLE = 4;

/** The last choices, for as long as the page is open. */
let players: readonly Player[] = ["person", "easy", "medium"];
let level: Level | undefined;

export const versus: Activity = {
  label: "Versus",
  blurb: "Friends and computers",
  icon: RIVALS,
  open,
  revive(match, options) {
    const stored: unknown[] = Array.isArray(options) ? options : [];
    players = match.game.snakes.map((_, seat) =>
      STRENGTHS.find((one) => one === stored[seat]) ?? "person"
    );
    return new VersusGame(match, players, open);
  },
};

function open(shell: Shell): void {
  const arena = level ??= builtInLevel("arena")!;
  const pickLevel = (picked: Level): void => {
    level = picked;
    open(shell);
  };
  const choose = (seat: number, player: Player | undefined): void => {
    players = players.toSpliced(seat, 1, ...player ? [player] : []);
    shell.onChange();
  };
  shell.showDialog(() => {
    const people = players.flatMap((player, seat) => player === "person" ? [seat] : []);
    const start = (): void => {
      const match = shell.newMatch({ mode: "versus", levels: [arena], seats: players.length });
      shell.play(new VersusGame(match, players, open));
    };
    const footer = (
      <button
        type="button"
        class="primary"
        autofocus
        onClick={() => shell.attempt(start)}
      >
        Start
      </button>
    );
    return (
      <Dialog shell={shell} title="Versus" footer={footer}>
        {Array.from(
          { length: Math.min(MAX_SEATS, players.length + 1) },
          (_, seat) => (
            <div class="seat" key={seat}>
              <Swatch seat={seat} />
              <select
                aria-label={`Snake ${seat + 1}`}
                value={players[seat] ?? ""}
                onChange={({ currentTarget: { value } }) =>
                  choose(seat, value as Player || undefined)}
              >
                {(people.length < MAX_PEOPLE || people.includes(seat)) && (
                  <option value="person">Person</option>
                )}
                {STRENGTHS.map((strength) => (
                  <option key={strength} value={strength}>Computer, {strength}</option>
                ))}
                {seat >= 2 && <option value="">Empty</option>}
              </select>
              <small>
                {players[seat] && seatName(players, seat)}
                {people.includes(seat) &&
                  `: ${keysOf(shell.settings.keys, people.indexOf(seat))} or gamepad`}
              </small>
            </div>
          ),
        )}
        <div class="venue">
          <button
            type="button"
            onClick={() => shell.attempt(() => openLevelPicker(shell, pickLevel, arena.name))}
          >
            <Thumbnail level={arena} />
            <span class="name">{arena.name}</span>
          </button>
          <Choice
            label="Speed"
            options={OFFERED_SPEEDS.map((speed) => [speed, speedName(speed)] as const)}
            value={shell.settings.speed}
            onChoose={(speed) => shell.choose({ speed })}
          />
        </div>
      </Dialog>
    );
  });
}
