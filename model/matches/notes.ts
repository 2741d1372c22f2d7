// What bots did wrong and said during a game. A replay carries it, and it changes nothing in the game.
import { Fields } from "../base/json.ts";

/** The most characters that are kept of one seat's stderr at one step. */
const MAX_NOTE_LENGTH = 1000;

/** The most that are kept of its stderr in one game, and again of its faults. */
const MAX_NOTES_LENGTH = 30_000;

/** Something about one seat's answer to one position. */
export interface Note {
  /** The number of steps of the match played before it. */
  readonly step: number;
  /** Whose it is. */
  readonly seat: number;
  /** A fault, in words that follow "it"; or what the bot printed to stderr. */
  readonly kind: "fault" | "stderr";
  /** The words. */
  readonly text: string;
}

/** Takes one game's notes, within the limits. */
export class NoteTaker {
  /** In the order that they were taken. */
  readonly notes: Note[] = [];
  readonly #used = new Map<string, number>();

  /** Keeps as much of a note as there is room for, and says where it was cut. */
  take(note: Note): void {
    const key = `${note.seat} ${note.kind}`;
    const used = this.#used.get(key) ?? 0;
    if (used >= MAX_NOTES_LENGTH) return;
    let text = note.text.slice(0, MAX_NOTE_LENGTH);
    this.#used.set(key, used + text.length);
    if (used + text.length >= MAX_NOTES_LENGTH) text += "… (no more is kept of this game)";
    else if (text !== note.text) text += "…";
    this.notes.push({ ...note, text });
  }

  /** Keeps the fault that ends a bot, and any traceback in place of its last stderr, however much it has said. */
  takeLast(fault: Note, trace?: string): void {
    const { step, seat } = fault;
    const isLastWords = (note: Note): boolean =>
      note.step === step && note.seat === seat && note.kind === "stderr";
    const said = this.notes.findIndex(isLastWords);
    if (trace) {
      if (said >= 0) this.notes.splice(said, 1);
      this.notes.push({ step, seat, kind: "stderr", text: trace });
    }
    this.notes.push(fault);
  }
}

/** The `notes` of a replay, or an `InputError`. */
export function parseNotes(list: unknown[], steps: number, seats: number, source: string): Note[] {
  return list.map((item) => {
    const note = new Fields(item, `${source}, "notes"`);
    return {
      step: note.integer("step", 0, steps),
      seat: note.integer("seat", 0, seats - 1),
      kind: note.choice("kind", ["fault", "stderr"]),
      text: note.text("text").slice(0, 2 * MAX_NOTE_LENGTH),
    };
  });
}

/** Whether any seat's stderr had been cut off before a step. */
export function isCutOff(notes: readonly Note[], step: number): boolean {
  const used: number[] = [];
  for (const note of notes) {
    if (note.kind === "stderr" && note.step < step) {
      used[note.seat] = (used[note.seat] ?? 0) + note.text.length;
    }
  }
  return used.some((length) => length >= MAX_NOTES_LENGTH);
}
