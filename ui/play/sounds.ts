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
  #noise: AudioBuffer | undefined;
  /** From 0 to 1. */
  volume = 1;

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
      else if (event.type === "died") this.#crash();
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
    this.#playNoise(2400, 0.06, 0.5);
    this.#playNoise(1300, 0.08, 0.35, 0.05);
    this.playTone(170, 80, 0.1, "sine");
    this.playTone(pitch, pitch * 1.5, 0.14, "triangle", 0.04);
  }

  #crash(): void {
    this.#playNoise(700, 0.3, 0.7);
    this.playTone(130, 35, 0.35, "sine");
    this.playTone(220, 45, 0.38, "sawtooth", 0.03);
  }

  /** A rustle, for a turn. */
  playTurn(): void {
    this.#playNoise(1100, 0.05, 0.12);
    this.#playNoise(320, 0.04, 0.25);
  }

  /** A soft knock, for a puzzle's step. Steps take turns at two pitches. */
  playStep(step: number): void {
    const pitch = step % 2 === 0 ? 196 : 220;
    this.#playNoise(900, 0.04, 0.15);
    this.playTone(pitch, 0.7 * pitch, 0.07, "sine");
  }

  /** A burst of noise round a pitch. */
  #playNoise(pitch: number, seconds: number, level: number, delay = 0): void {
    const audio = this.resume();
    if (!audio) return;
    const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch, Q: 0.9 });
    const voice = new AudioBufferSourceNode(audio, { buffer: this.#noise ??= noiseFor(audio) });
    this.#sound(voice, voice.connect(filter), level, seconds, delay);
  }

  /** Plays a note that slides between two pitches. */
  playTone(from: number, to: number, seconds: number, type: OscillatorType, delay = 0): void {
    const audio = this.resume();
    if (!audio) return;
    const start = audio.currentTime + delay;
    const voice = audio.createOscillator();
    voice.type = type;
    voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    this.#sound(
      voice,
      voice,
      type === "sawtooth" || type === "square" ? 0.12 : 0.22,
      seconds,
      delay,
    );
  }

  /** Starts a voice sharply, and lets it die away. `output` is the end of its chain. */
  #sound(
    voice: AudioScheduledSourceNode,
    output: AudioNode,
    level: number,
    seconds: number,
    delay: number,
  ): void {
    const { context } = voice;
    const start = context.currentTime + delay;
    const envelope = context.createGain();
    envelope.gain.setValueAtTime(0.001, start)
      .exponentialRampToValueAtTime(level, start + 0.01)
      .exponentialRampToValueAtTime(0.001, start + seconds);
    // Loudness is heard roughly as the square root of the gain.
    output.connect(envelope).connect(new GainNode(context, { gain: this.volume ** 2 })).connect(
      context.destination,
    );
    voice.start(start);
    voice.stop(start + seconds);
  }
}

function noiseFor(audio: AudioContext): AudioBuffer {
  const noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
  noise.copyToChannel(Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1), 0);
  return noise;
}
