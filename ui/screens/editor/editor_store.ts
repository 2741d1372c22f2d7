import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { openLevel } from "../../../model/levels/level.ts";
import { formatLevel } from "../../../model/levels/text/writer.ts";
import type { StoredDraft } from "../../../server/stores/drafts.ts";
import type { SavedText } from "../../../server/stores/levels.ts";
import type { StoredDocument } from "../../../server/stores/schema.ts";
import { Solver } from "../../play/solver.ts";
import { type ApiRequest, requestTo } from "../../remote/api.ts";
import { Fetched } from "../../state/fetched.ts";
import type { Needs } from "../../state/stores.ts";
import { Brush } from "./brush.ts";
import { Draft } from "./draft.ts";
import { painted, shapeBetween } from "./level_edits.ts";
import { LevelFile } from "./level_file.ts";
import { Viewport } from "./viewport.ts";

type EditorNeeds = Needs<"connection" | "tabMemory" | "levels" | "notices">;

/** The text of a new level: a bordered box. */
export function blankText(): string {
  const level = { ...openLevel(24, 18), name: "untitled" };
  return formatLevel(painted(level, shapeBetween("frame", [0, 0], [23, 17]), true));
}

/** A stored draft's text, and its last without an error. */
export function textsOf({ text, lastGood }: StoredDocument): { text: string; lastGood?: string } {
  return {
    text: typeof text === "string" ? text : "",
    lastGood: typeof lastGood === "string" ? lastGood : undefined,
  };
}

/** What is in the editor, stored as it changes. It outlasts the screen, so a trial loses nothing. */
export class EditorStore {
  readonly #stores: EditorNeeds;
  readonly #isReady = signal(false);
  #loading: Promise<void> | undefined;
  /** The text that the editor's notices are about. They go when it changes. */
  #noticedText = blankText();
  readonly draft = new Draft(blankText(), new LevelFile({ cleanText: blankText() }));
  readonly brush = new Brush(this.draft);
  readonly viewport = new Viewport();
  readonly solver = new Solver();
  /** Every stored draft, the latest first. */
  readonly drafts = new Fetched<readonly StoredDraft[]>(() =>
    this.#stores.connection.read("GET /api/drafts")
  );
  readonly isReady: ReadonlySignal<boolean> = this.#isReady;
  /** Whether it holds anything that is not safe elsewhere. */
  readonly isUnsaved: ReadonlySignal<boolean> = computed(() => {
    const { saved, cleanText } = this.draft.file.origin.value;
    const { levels } = this.#stores;
    const isReplaced = saved && levels.list.value &&
      levels.named(saved.name)?.text !== cleanText;
    const isPassing = saved !== undefined && this.#stores.connection.isTemporary.value;
    return this.draft.text !== cleanText || !!isReplaced || isPassing;
  });

  constructor(stores: EditorNeeds) {
    this.#stores = stores;
  }

  /** Takes up the draft that this tab had before a reload, or else the latest. */
  load(): Promise<void> {
    return this.#loading ??= this.drafts.refresh().then(() => {
      const drafts = this.drafts.peek() ?? [];
      const own = this.#stores.tabMemory.get<string>("draft");
      const stored = drafts.find(({ id }) => id === own) ?? drafts.at(0);
      const problem = this.drafts.problem;
      if (stored) this.carryOn(stored);
      this.draft.forgetHistory();
      this.#storeChanges();
      this.#isReady.value = true;
      if (problem) {
        this.#stores.notices.show("editor", {
          text: `${problem} What you draw is kept until then.`,
        });
      }
    });
  }

  /** Starts on a text. Whatever was unsaved stays among the drafts. */
  open(text: string, saved?: SavedText): void {
    const origin = {
      saved: saved && { name: saved.name, revision: saved.revision },
      cleanText: text,
    };
    this.#startOn(text, new LevelFile(origin));
  }

  /** Starts on a stored draft. */
  carryOn({ id, serial, isClean, document }: StoredDraft): void {
    const { savedAs, savedRevision, overlongName } = document;
    const { text, lastGood } = textsOf(document);
    const saved = typeof savedAs === "string"
      ? { name: savedAs, revision: typeof savedRevision === "number" ? savedRevision : 0 }
      : undefined;
    const file = new LevelFile({ saved, cleanText: isClean ? text : undefined }, { id, serial });
    this.#startOn(text, file, lastGood);
    if (typeof overlongName === "string") this.draft.rename(overlongName);
  }

  #startOn(text: string, file: LevelFile, lastGood?: string): void {
    const { notices } = this.#stores;
    const { name } = this.draft.level;
    const wasUnsaved = this.isUnsaved.peek();
    const isSameText = text === this.draft.text;
    this.#storeAgain();
    this.#noticedText = text;
    this.draft.open(text, file, lastGood);
    if (wasUnsaved) notices.show("editor", { text: `Your unsaved "${name}" is kept, under Open.` });
    else if (this.#isReady.peek() && !isSameText) notices.dismiss("editor");
  }

  /** Saves the level over the revision `seen`, or with none, over whatever has its name. */
  async save(seen: number | undefined): Promise<void> {
    const { file, text } = this.draft;
    const { name, revision, text: stored } = await this.#stores.levels.save(text, seen);
    // The server adds a name to a text that has none.
    if (stored !== text && this.draft.text === text) this.draft.write(stored);
    this.draft.endTyping();
    file.origin.value = { saved: { name, revision }, cleanText: stored };
  }

  /** Deletes a stored draft, and returns what brings it back. */
  discard({ id, serial, isClean, document }: StoredDraft): () => void {
    const post = (write: ApiRequest): void => {
      this.#stores.connection.outbox.post(`discard-${id}`, write);
      this.drafts.refresh();
    };
    post(requestTo("DELETE /api/drafts/:id", { params: { id }, body: { serial } }));
    return () =>
      post(
        requestTo("PUT /api/drafts/:id", { params: { id }, body: { serial, isClean, document } }),
      );
  }

  /** Another page may have carried this draft on and so removed it. Before it is left, it is put back. */
  #storeAgain(): void {
    if (this.isUnsaved.peek()) this.#store(true);
  }

  #storeChanges(): void {
    const { tabMemory, notices } = this.#stores;
    let last: string | undefined;
    effect(() => {
      const { file } = this.draft;
      const before = last;
      last = JSON.stringify([file.id, this.isUnsaved.value, this.#document()]);
      if (before === undefined) tabMemory.set("draft", file.replaces?.id);
      else if (before !== last) untracked(() => this.#store(false));
    });
    effect(() => {
      if (this.#noticedText === this.draft.text) return;
      this.#noticedText = this.draft.text;
      for (const topic of ["editor", "error"]) notices.dismiss(topic);
    });
    addEventListener("pagehide", () => this.#storeAgain());
  }

  #document(): StoredDocument {
    const { file, text, error, level, overlongName } = this.draft;
    const { saved } = file.origin.value;
    const lastGood = error ? formatLevel(level) : undefined;
    return {
      version: 2,
      text,
      savedAs: saved?.name,
      savedRevision: saved?.revision,
      lastGood,
      overlongName,
    };
  }

  #store(isUrgent: boolean): void {
    const { file } = this.draft;
    const { id, replaces } = file;
    const { connection, tabMemory } = this.#stores;
    const body = {
      serial: ++file.serial,
      isClean: !this.isUnsaved.peek(),
      document: this.#document(),
    };
    tabMemory.set("draft", id);
    this.drafts.anticipate((drafts = []) => [
      { id, ...body, date: new Date().toISOString() },
      ...drafts.filter((other) => other.id !== id && other.id !== replaces?.id),
    ]);
    const write = requestTo("PUT /api/drafts/:id", { params: { id }, body: { ...body, replaces } });
    connection.outbox.post(`draft-${id}`, write, isUrgent);
  }
}
