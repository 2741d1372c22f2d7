import type { GameEvent } from "../../model/game/events.ts";
import type { GameView } from "../../model/rules/game_manager.ts";

/** Semitones above the root: apples climb this pentatonic scale, and start again. */
const SCALE = [0, 2, 4, 7, 9, 12];

/** The least seconds between bites, for games that run far faster than ears. */
const MIN_GAP = 0.05;

/** The game's sounds, made with Web Audio. */
export class Sounds {
  #context: AudioContext | undefined;
  #lastBite = -1;

  /** Opens the audio device. That takes several frames, so call it while nothing moves. */
  open(): void {
    try {
      this.#context ??= new AudioContext();
    } catch {
      // With no audio device, the game is silent.
    }
  }

  /** The audio, running. Browsers keep it suspended until there has been a key or a touch. */
  resume(): AudioContext | undefined {
    this.open();
    // Safari has a state of its own, "interrupted", after a call or the screen's lock.
    if (this.#context?.state !== "running") this.#context?.resume().catch(() => {});
    return this.#context;
  }

  /** Plays what some events sound like. */
  playEvents(events: readonly GameEvent[], game: GameView): void {
    for (const event of events) {
      if (event.type === "ate") this.#bite(game.snakes[event.seat].apples);
      else if (event.type === "died") this.playTone(220, 45, 0.38, "sawtooth");
    }
  }

  /** One beat of a countdown. */
  playBeat(): void {
    this.playTone(440, 440, 0.07, "sine");
  }

  /** A rising chord, for a win. */
  playFanfare(): void {
    for (const [index, pitch] of [523, 659, 784, 1047].entries()) {
      this.playTone(pitch, pitch, 0.3, "triangle", 0.1 + index * 0.11);
    }
  }

  #bite(apples: number): void {
    const now = this.resume()?.currentTime ?? 0;
    if (now - this.#lastBite < MIN_GAP) return;
    this.#lastBite = now;
    const pitch = 392 * 2 ** (SCALE[(apples - 1) % SCALE.length] / 12);
    this.playTone(pitch, pitch * 1.5, 0.12, "triangle");
  }

  /** Plays a note that slides between two pitches. */
  playTone(from: number, to: number, seconds: number, type: OscillatorType, delay = 0): void {
    const audio = this.resume();
    if (!audio) return;
    const start = audio.currentTime + delay;
    const end = start + seconds;
    const voice = audio.createOscillator();
    const volume = audio.createGain();
    voice.type = type;
    voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    volume.gain.setValueAtTime(0.001, start)
      .exponentialRampToValueAtTime(
        type === "sawtooth" || type === "square" ? 0.12 : 0.22,
        start + 0.01,
      )
      .exponentialRampToValueAtTime(0.001, end);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(end);
  }
}
