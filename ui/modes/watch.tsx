import type { ComponentChildren } from "preact";
import type { Direction } from "../../model/geometry.ts";
import type { Match } from "../../model/match.ts";
import { count } from "../../model/text.ts";
import { Choice } from "../islands/choice.tsx";
import { RemotePilot } from "../play/remote_pilot.ts";
import { Session } from "../play/session.ts";
import { EYE } from "../screens/icons.ts";
import { openLevelPicker } from "../screens/level_picker.tsx";
import type { Shell } from "../shell.ts";
import type { Activity } from "./activities.ts";
import { Game } from "./game.tsx";

const RATES = [[1, "1×"], [4, "4×"], [16, "16×"], [100, "100×"], [2000, "Max"]] as const;

/** The viewer's choices, for as long as the page is open. */
const view = { rate: 1, showsPlan: true };

export const watch: Activity = {
  label: "Watch",
  blurb: "The autopilot plays",
  icon: EYE,
  open: (shell) => shell.play(new WatchGame(shell.newMatch())),
};

/** A game that the autopilot steers until a person does. */
class WatchSession extends Session {
  readonly #pilot: RemotePilot;

  constructor(match: Match) {
    const pilot = new RemotePilot(match);
    super(match, () => pilot);
    match.assisted = true;
    this.#pilot = pilot;
    this.start();
  }

  get isPiloted(): boolean {
    return this.people.length === 0;
  }

  /** Changes the viewer's choices. */
  adjust(changes: Partial<typeof view>): void {
    Object.assign(view, changes);
    this.emit();
  }

  override steer(direction: Direction): void {
    if (this.isLive) this.dismissPilot(0);
    super.steer(direction);
  }

  override plan(): readonly number[] {
    return view.showsPlan && this.isPiloted && this.phase !== "over" ? this.#pilot.plan() : [];
  }

  override advance(now: number): void {
    super.advance(now);
    if (this.phase === "playing" && this.isPiloted && this.#pilot.hasGivenUp) this.abandon();
  }

  protected override stepMs(): number {
    return super.stepMs() / (this.isPiloted ? view.rate : 1);
  }

  protected override canStep(): boolean {
    return !this.isPiloted || this.#pilot.isReady;
  }
}

class WatchGame extends Game {
  declare readonly session: WatchSession;

  constructor(match: Match) {
    super(match, new WatchSession(match));
  }

  override get isWorthKeeping(): boolean {
    return !this.session.isPiloted && super.isWorthKeeping;
  }

  override get label(): string {
    return "Watch";
  }

  override again(shell: Shell): Game {
    return new WatchGame(shell.newMatch({ levels: this.match.setup.levels }));
  }

  override choose(shell: Shell): void {
    openLevelPicker(shell, (level) => {
      shell.chooseLevel(level);
      watch.open(shell);
    });
  }

  override tools(shell: Shell): ComponentChildren {
    if (!this.session.isPiloted) return super.tools(shell);
    const adjust = (changes: Partial<typeof view>): void => {
      this.session.adjust(changes);
      shell.onChange();
    };
    return (
      <>
        <Choice
          label="Speed"
          options={RATES}
          value={view.rate}
          onChoose={(rate) => adjust({ rate })}
        />
        <button
          type="button"
          aria-pressed={view.showsPlan}
          onClick={() => adjust({ showsPlan: !view.showsPlan })}
        >
          Plan
        </button>
      </>
    );
  }

  override outcome(): [string, string] {
    if (!this.session.isPiloted) return super.outcome();
    const { steps, status, game: { room, snakes: [{ length }] } } = this.match;
    if (status === "won") {
      return ["The board is full!", `The autopilot took ${count(steps, "step")}.`];
    }
    const detail = `It filled ${Math.floor(100 * length / room)}% in ${count(steps, "step")}.`;
    return [
      status === "dead" ? "The autopilot ran out of room" : "The autopilot has stalled",
      detail,
    ];
  }
}
