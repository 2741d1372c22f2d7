import type { ComponentChildren } from "preact";
import type { Match } from "../../model/match.ts";
import type { Cause } from "../../model/snake.ts";
import { count } from "../../model/text.ts";
import { type Bindings, keyName } from "../input/bindings.ts";
import type { Steering } from "../input/intent.ts";
import { SpeedPicker } from "../islands/speed_picker.tsx";
import { Stat } from "../islands/stat.tsx";
import { Session } from "../play/session.ts";
import type { DocumentName } from "../protocol.ts";
import type { Shell } from "../shell.ts";

/** What a snake did, by what it hit. */
export const MISHAPS: Readonly<Record<Cause, string>> = {
  edge: "hit the edge",
  wall: "hit a wall",
  self: "ran into yourself",
  snake: "ran into another snake",
};

/** A match as the page presents it. This is Classic; each other mode overrides what differs. */
export class Game {
  readonly match: Match;
  readonly session: Session;

  constructor(match: Match, session: Session = new Session(match)) {
    this.match = match;
    this.session = session;
  }

  /** What, besides its replay, the mode's `revive` needs to make it again. It is stored as JSON. */
  get options(): unknown {
    return undefined;
  }

  /** The documents that hold it while it is unfinished. */
  get keptIn(): readonly DocumentName[] {
    return ["resume"];
  }

  /** Whether it should outlive the tab. */
  get isWorthKeeping(): boolean {
    return this.session.isUnderWay && this.match.steps > 0;
  }

  /** Whether it may enter the high scores, if its mode has any. */
  get isRanked(): boolean {
    return !this.match.assisted;
  }

  /** What the bar calls it, above its level's name. */
  get label(): string {
    return "Classic";
  }

  /** The same kind of game, fresh. */
  again(shell: Shell): Game {
    return new Game(shell.newMatch({ levels: this.match.setup.levels }));
  }

  /** What clicking its title does, once it is paused. */
  choose(shell: Shell): void {
    shell.visit("levelPicker");
  }

  /** What Escape does. */
  back(_shell: Shell): void {
    this.session.pause();
  }

  /** Passes a turn to the seat of whoever asked for it. */
  steer({ direction, player, device }: Steering): void {
    if (device !== "keys" || player < 2) this.session.steer(direction);
  }

  /** Hears that a round has ended. */
  roundEnded(_shell: Shell): void {}

  /** The controls in the bar. */
  tools(shell: Shell): ComponentChildren {
    if (this.match.assisted) return <span class="caption">You are steering. Not ranked.</span>;
    return <SpeedPicker shell={shell} />;
  }

  /** The figures in the bar. `best` is the top of its table. */
  stats(best: number | undefined): ComponentChildren {
    const { score } = this.match;
    return (
      <>
        <Stat icon="star" label="Score" value={score} />
        {best !== undefined && <Stat icon="crown" label="Best" value={Math.max(best, score)} />}
      </>
    );
  }

  /** What a game that is ready says. */
  hint(keys: Bindings): ComponentChildren {
    return (
      <>
        <span class="for-keys">
          {(["1W", "1N", "1S", "1E"] as const).map((way) => (
            <kbd key={way}>{keyName(keys[way])}</kbd>
          ))} to start
        </span>
        <span class="for-touch">Swipe to start</span>
      </>
    );
  }

  /** The headline and the detail for a round or a match that has ended. */
  outcome(): [headline: string, detail: string] {
    const { score, apples, game: { snakes: [{ death }] } } = this.match;
    const tally = `${count(score, "point")} from ${count(apples, "apple")}.`;
    return death
      ? ["Game over", `You ${MISHAPS[death.cause]}. ${tally}`]
      : ["You filled the board!", tally];
  }

  /** What to announce when an apple is eaten. */
  scoreLine(): string {
    return `Score ${this.match.score}.`;
  }

  /** More buttons for when it is over. */
  actions(_shell: Shell): ComponentChildren {
    return null;
  }
}
