import type { GameEvent } from "../../model/game/events.ts";
import { nameOfSeat } from "../../model/matches/standings.ts";
import { healthOf } from "../../model/rules/battlesnake/rule_set.ts";
import { STARVING } from "../draw/hunger.ts";
import { looksOf } from "../draw/looks/looks.ts";
import { describeLead } from "../modes/race.ts";
import type { Change } from "../play/session.ts";
import type { Game } from "../state/game.ts";
import type { Needs } from "../state/stores.ts";
import { describeChange } from "./puzzle_words.ts";
import { describeSurroundings, isWorthDescribing } from "./surroundings.ts";

/** Tells a screen reader what happens in a game or a puzzle. */
export function announceGames(
  { current, puzzle, announcer }: Needs<"current" | "puzzle" | "announcer">,
  signal: AbortSignal,
): void {
  current.listen((game, change) => {
    const line = lineFor(game, change);
    if (line) announcer.say(line);
  }, signal);
  puzzle.listen((state) => announcer.say(describeChange(state, puzzle.stars)), signal);
}

function lineFor(game: Game, change: Change): string | undefined {
  const { mode, match, session } = game;
  // In extra-slow mode, the first person still alive is told what is round them.
  const guided = match.setup.speed === "extra-slow"
    ? session.people.map((seat) => match.game.snakes[seat]).find(({ death }) => !death)
    : undefined;
  if (change.type === "steps" && !match.roundOver) {
    const { events } = change;
    const hasEaten = session.people.length > 0 && events.some(({ type }) => type === "ate");
    const describes = guided && (events.length > 0 || isWorthDescribing(match.game, guided));
    return [
      hasEaten && mode.scoreLine(match),
      hasEaten && game.ghost?.split && `${describeLead(game.ghost.split)}.`,
      ...twistWords(game, events),
      ...hungerWarnings(game),
      ...events.map((event) =>
        event.type === "died" && `${nameOfSeat(match.setup, event.seat)} is out.`
      ),
      describes && describeSurroundings(match.game, guided),
    ]
      .filter(Boolean).join(" ");
  }
  if (change.type !== "phase" && change.type !== "count") return undefined;
  if (session.phase === "countdown") return String(session.count);
  if (session.phase === "paused") return "Paused.";
  if (session.phase === "playing") return guided && describeSurroundings(match.game, guided);
  const hasJustEnded = change.type === "phase" && match.roundOver;
  return hasJustEnded ? mode.outcome(game).join(". ").replace("!.", "!") : undefined;
}

/** What the twists say of events, but not of those that befall a computer player. */
function twistWords(
  { session: { game, people } }: Game,
  events: readonly GameEvent[],
): (string | undefined)[] {
  const listener = people.map((seat) => game.snakes[seat]).find(({ death }) => !death);
  if (!listener) return [];
  const own = events.filter((event) => !("seat" in event) || people.includes(event.seat));
  return looksOf(game).flatMap((look) =>
    own.map((event) => look.react(event, game, listener)?.words)
  );
}

function hungerWarnings({ session: { game, people }, match }: Game): string[] {
  const warnAt = Math.ceil((1 - STARVING) * (game.rules.starvesAfter ?? Infinity));
  return people.flatMap((seat) => {
    const snake = game.snakes[seat];
    const name = nameOfSeat(match.setup, seat);
    if (snake.death) return [];
    const isHurt = game.ruleSet.health && game.pieces.some(({ cell }) => cell === snake.head);
    if (isHurt) return [`${name} is in a hazard. Health ${healthOf(game, snake)}.`];
    return game.tick - snake.fedAt === warnAt ? [`${name} is starving.`] : [];
  });
}
