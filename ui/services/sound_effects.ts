import { computed } from "@preact/signals";
import type { GameEvent } from "../../model/game/events.ts";
import { looksOf } from "../draw/looks/looks.ts";
import type { Session } from "../play/session.ts";
import { Sounds } from "../play/sounds.ts";
import type { Needs } from "../state/stores.ts";

/** Gives games, puzzles and replays their sounds, unless they are muted. */
export function playSoundEffects(
  { current, replay, puzzle, settings, scores }: Needs<
    "current" | "puzzle" | "replay" | "settings" | "scores"
  >,
  signal: AbortSignal,
): void {
  const sounds = new Sounds();
  const isOn = (): boolean => !settings.current.peek().muted;
  const playEvents = (
    events: readonly GameEvent[],
    { game, rate }: Pick<Session, "game" | "rate">,
  ): void => {
    sounds.playEvents(events, game);
    // At many times the speed, the twists would be only noise.
    if (rate > 2) return;
    const tones = looksOf(game).flatMap((look) =>
      events.flatMap((event) => look.react(event, game, game.snakes[0])?.tones ?? [])
    );
    for (const tone of tones) sounds.playTone(...tone);
  };
  // Opening the device is slow, so it waits until the page has been painted.
  const openDevice = (): unknown => setTimeout(() => isOn() && sounds.open());
  signal.addEventListener("abort", settings.current.subscribe(openDevice));

  const volume = computed(() => settings.current.value.volume);
  sounds.volume = volume.peek() / 100;
  signal.addEventListener(
    "abort",
    volume.subscribe((percent) => {
      if (sounds.volume === percent / 100) return;
      sounds.volume = percent / 100;
      if (isOn() && document.hasFocus()) sounds.playBeat();
    }),
  );

  current.listen(({ session }, change) => {
    if (!isOn()) return;
    if (change.type === "steps") return playEvents(change.events, session);
    if (change.type === "turn") return sounds.playTurn();
    if (change.type !== "phase" && change.type !== "count") return;
    if (session.phase === "playing") sounds.resume();
    else if (session.phase === "countdown") sounds.playBeat();
    else if (change.type === "phase" && session.isRoundWon) sounds.playFanfare();
  }, signal);

  signal.addEventListener(
    "abort",
    scores.celebrated.subscribe((game) => game && isOn() && sounds.playFanfare()),
  );

  puzzle.listen(({ game, change }) => {
    if (!isOn() || !("events" in change)) return;
    if (change.type === "moved") sounds.playStep(game.tick);
    playEvents(change.events, { game, rate: 1 });
    if (game.status === "won") sounds.playFanfare();
  }, signal);
  const stopHearingReplays = replay.state.subscribe((state) => {
    if (state?.change.type !== "steps" || !isOn()) return;
    playEvents(state.change.events, state.player.session);
  });
  signal.addEventListener("abort", stopHearingReplays);
}
