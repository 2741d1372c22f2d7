import type { Match, Replay } from "../matches/match.ts";
import type { GameView } from "../rules/game_manager.ts";
import { Playback } from "./playback.ts";

/** How a race stood when the racer last ate. */
export interface Split {
  /** The racer's step, in the current game. */
  readonly tick: number;
  /** The cell of that apple. */
  readonly cell: number;
  /** How much sooner than the ghost the racer had so many apples. Undefined if it never had. */
  readonly leadMs: number | undefined;
}

/** A recorded solo game that keeps step with a match on the same setup. It never touches that match. */
export class Ghost {
  /** What it plays. */
  readonly replay: Replay;
  /** For each of the recording's games, the place of its level in the setup. */
  readonly #levels: number[] = [0];
  #followed: GameView | undefined;
  /** One copy is shown, and the other runs ahead to see when each apple was eaten. */
  #copies: { shown: Playback; scout: Playback } | undefined;
  #apples = 0;
  #split: Split | undefined;

  /** Takes a replay with one seat. */
  constructor(replay: Replay) {
    this.replay = replay;
    if (replay.setup.mode !== "campaign") return;
    for (const playback = new Playback(replay); !playback.done;) {
      playback.step();
      const { rounds, roundOver, level } = playback.match;
      if (!roundOver) this.#levels[rounds.length] = replay.setup.levels.indexOf(level);
    }
  }

  /** Its game on the racer's level, if it got that far. */
  get game(): GameView | undefined {
    return this.#copies?.shown.match.game;
  }

  /** The race at the latest apple of the current game. */
  get split(): Split | undefined {
    return this.#split;
  }

  /** Catches up with the racer's match. Call it after every change to that. */
  follow(match: Match): void {
    const { game } = match;
    const [{ apples, fedAt, head }] = game.snakes;
    if (game !== this.#followed) this.#startOn(match);
    if (!this.#copies) return;
    const { shown, scout } = this.#copies;
    playUntil(shown, ({ tick }) => tick >= game.tick);
    if (apples === this.#apples) return;
    playUntil(scout, ({ snakes }) => snakes[0].apples >= apples);
    const theirs = scout.match.bites.at(apples - 1);
    const leadMs = theirs && theirs.ms - match.bites[apples - 1].ms;
    this.#apples = apples;
    this.#split = { tick: fedAt, cell: head, leadMs };
  }

  /** In a campaign, the same game by number has the same apples; failing that, its best try will do. */
  #startOn({ game, level, round: own, setup }: Match): void {
    const place = setup.levels.indexOf(level);
    const round = this.#levels[own] === place ? own : this.#levels.lastIndexOf(place);
    this.#followed = game;
    this.#apples = 0;
    this.#split = undefined;
    this.#copies = round < 0 ? undefined : { shown: this.#at(round), scout: this.#at(round) };
  }

  #at(round: number): Playback {
    const playback = new Playback(this.replay);
    while (playback.match.rounds.length < round) playback.step();
    playback.match.nextRound();
    return playback;
  }
}

function playUntil(playback: Playback, isReached: (game: GameView) => boolean): void {
  const { match } = playback;
  while (!playback.done && !match.roundOver && !isReached(match.game)) playback.step();
}
