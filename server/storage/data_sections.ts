// What an export of all the data holds of each collection, and how that is checked and merged.
import { messageOf } from "../../model/base/input_error.ts";
import { Fields } from "../../model/base/json.ts";
import { adviceOnNames, cleanName, count, printable } from "../../model/base/text.ts";
import { parseStoredLevel } from "../../model/levels/text/stored_level.ts";
import { type CollectionName, GAME_STATUSES, type StoredDocument } from "../api/protocol.ts";
import { MAX_GAMES } from "../stores/games.ts";
import type { Stores } from "../stores/kinds.ts";
import { type VerifiedTry, verifyTry } from "../stores/puzzles.ts";
import { archiveFields, dateIn, tokenOf, verifyArchive } from "../stores/scores/score_archive.ts";
import { isShallow } from "../stores/shallow_json.ts";

/** Merges what has been checked, and gives anything that the user should know about that. */
export type Merge = (stores: Stores) => Promise<string | void>;

interface Section {
  /** Its fields of the export. */
  fields(stores: Stores): Promise<object>;
  /** Checks those fields, and changes nothing. */
  check(data: Fields, source: string): Merge | Promise<Merge>;
}

const ANY_SIZE = [0, Number.MAX_SAFE_INTEGER] as const;

function itemsIn(data: Fields, key: string, source: string): Fields[] {
  return data.list(key).map((item, index) => new Fields(item, `${source}, "${key}" ${index + 1}`));
}

function documentIn(fields: Fields, key = "document"): StoredDocument {
  const value = fields.raw(key);
  if (value instanceof Object && !Array.isArray(value) && isShallow(value)) {
    return value as StoredDocument;
  }
  throw fields.refusal(`"${key}" must be a JSON object.`);
}

function levelIn(fields: Fields): { name: string; text: string } {
  try {
    return { name: parseStoredLevel(fields.text("text")).name, text: fields.text("text") };
  } catch (error) {
    throw fields.refusal(`this is no level: ${messageOf(error)}`);
  }
}

/** Every collection has one, so a new kind can't be left out. They are merged in this order. */
export const SECTIONS: Readonly<Record<CollectionName, Section>> = {
  scores: {
    fields: async ({ scores }) => archiveFields(await scores.everything()),
    async check(data, source) {
      const all = await verifyArchive(data, source);
      return async ({ scores }) => {
        const { displaced, unplaced } = await scores.merge(all);
        return [
          unplaced.length > 0 && `Left out: ${count(unplaced.length, "score")} below the top ten.`,
          displaced.length > 0 &&
          `Now below the top ten, and kept only in exports: ${
            count(displaced.length, "score")
          } of yours.`,
          adviceOnNames(all.scores.map(({ name }) => name)),
        ].filter(Boolean).join(" ");
      };
    },
  },

  levels: {
    fields: async ({ levels }) => ({
      levels: await levels.saved(),
      removedLevels: await levels.removed(),
    }),
    check(data, source) {
      const saved = itemsIn(data, "levels", source).map(levelIn);
      const removed = itemsIn(data, "removedLevels", source).map((item) => ({
        id: tokenOf(item, "id"),
        name: cleanName(item.text("name")),
        text: item.text("text"),
        date: dateIn(item),
      }));
      return async ({ levels }) => {
        const names = (await levels.merge(saved, removed)).map((name) => `"${name}"`).join(", ");
        const clashes = names &&
          `${names} stayed as saved here. The other of that name can be restored in the editor, under Open.`;
        return [clashes, adviceOnNames(saved.map(({ name }) => name))].filter(Boolean).join(" ");
      };
    },
  },

  games: {
    fields: async ({ games }) => ({ games: await games.everything() }),
    check(data, source) {
      const all = itemsIn(data, "games", source).map((item) => ({
        mark: tokenOf(item, "mark"),
        branch: tokenOf(item, "branch"),
        mode: cleanName(item.text("mode")),
        level: cleanName(item.text("level")),
        score: item.integer("score", ...ANY_SIZE),
        status: item.choice("status", GAME_STATUSES),
        date: dateIn(item),
        document: documentIn(item),
      }));
      return async ({ games }) => {
        const leftOut = await games.merge(all);
        if (leftOut === 0) return;
        return `Left out: ${
          count(leftOut, "unfinished game")
        } with the fewest points, as a mode keeps ${MAX_GAMES}.`;
      };
    },
  },

  puzzles: {
    fields: async ({ puzzles }) => ({ puzzles: await puzzles.list() }),
    async check(data, source) {
      const all: VerifiedTry[] = [];
      for (const item of itemsIn(data, "puzzles", source)) all.push(await verifyTry(item, source));
      return async ({ puzzles }) => {
        for (const one of all) await puzzles.add(one);
      };
    },
  },
  drafts: {
    fields: async ({ drafts }) => ({ drafts: await drafts.list() }),
    check(data, source) {
      const all = itemsIn(data, "drafts", source).reverse().map((item) => ({
        id: tokenOf(item, "id"),
        head: {
          serial: item.integer("serial", ...ANY_SIZE),
          isClean: item.raw("isClean") === true,
          date: dateIn(item),
        },
        document: documentIn(item),
      }));
      const exported = itemsIn(data, "levels", source);
      const textOfLevel = ({ savedAs, savedRevision }: StoredDocument): unknown =>
        exported.find((one) => one.raw("name") === savedAs && one.raw("revision") === savedRevision)
          ?.raw("text");
      return async ({ drafts, levels }) => {
        for (const { id, head, document } of all) {
          // A draft of a saved level may replace that here too, where it has another revision.
          const level = typeof document.savedAs === "string" && await levels.get(document.savedAs);
          const isOfIt = level && level.text === textOfLevel(document);
          await drafts.merge(
            id,
            head,
            isOfIt ? { ...document, savedRevision: level.revision } : document,
          );
        }
      };
    },
  },

  settings: {
    fields: async ({ settings }) => ({
      settings: await settings.get("settings") ?? {},
      progress: await settings.get("progress") ?? {},
      names: (await settings.player()).recent,
      ...await settings.changeTimes(),
    }),
    check(data) {
      const chosen = documentIn(data, "settings");
      const progress = documentIn(data, "progress");
      const names = data.texts("names", 0, 100).map(cleanName);
      const namedAt = data.integer("namedAt", ...ANY_SIZE);
      const times = new Map(
        data.list("times").filter(Array.isArray).map((
          [field, at],
        ) => [field, typeof at === "number" ? at : 0]),
      );
      return async ({ settings }) => {
        for (const [field, value] of Object.entries(chosen)) {
          await settings.change({ [field]: value }, times.get(field) ?? 0);
        }
        if (Object.keys(progress).length > 0) await settings.raiseProgress(progress);
        const namesLeftOut = await settings.mergeNames(names, namedAt);
        const now = await settings.get("settings");
        const older = Object.keys(chosen)
          .filter((field) => JSON.stringify(chosen[field]) !== JSON.stringify(now?.[field]));
        return printable(
          [
            older.length > 0 &&
            `Left out, as they were changed here later: the settings for ${older.join(", ")}.`,
            namesLeftOut.length > 0 &&
            `Left out, for want of room: the names ${namesLeftOut.join(", ")}.`,
            adviceOnNames(names),
          ].filter(Boolean).join(" "),
        );
      };
    },
  },
};
