import { type Signal, signal } from "@preact/signals";
import type { DraftVersion } from "../../../server/stores/drafts.ts";
import type { SavedText } from "../../../server/stores/levels.ts";

/** Where a draft stands with the saved levels. */
export interface Origin {
  /** The saved level that it is a version of, and may replace without asking. */
  readonly saved?: Omit<SavedText, "text">;
  /** The text that is safe elsewhere: saved, built in, or in a file. */
  readonly cleanText?: string;
}

/** One level in the editor, from its New or its Open on. Undo can lead back to an earlier one. */
export class LevelFile {
  /** Names its draft on the server. No other page writes to it. */
  readonly id: string = crypto.randomUUID();
  readonly origin: Signal<Origin>;
  /** The number of times that its draft has been stored. */
  serial = 0;

  /** `replaces` is the stored draft that it carries on. */
  constructor(origin: Origin = {}, readonly replaces?: DraftVersion) {
    this.origin = signal(origin);
  }
}
