import type { FullRecord } from "../stores/records.ts";
import type { RecordPlace } from "./record_place.ts";

/** A place that lasts as long as the page. */
export function memoryPlace(): RecordPlace {
  const records = new Map<string, FullRecord>();
  let latest = 0;
  const idOf = (key: readonly string[]): string => key.map((part) => `${part}\0`).join("");
  return {
    read({ key, isPrefix }) {
      const wanted = idOf(key);
      const ids = [...records.keys()].filter((id) =>
        id === wanted ? !isPrefix : isPrefix && id.startsWith(wanted)
      );
      return Promise.resolve(ids.sort().map((id) => structuredClone(records.get(id)!)));
    },
    revision: () => Promise.resolve(latest),
    commit(_, revision, changes) {
      for (const { key, head, text = records.get(idOf(key))?.text ?? "" } of changes) {
        if (head) records.set(idOf(key), { key, revision, head, text });
        else records.delete(idOf(key));
        latest = revision;
      }
      return Promise.resolve(true);
    },
  };
}
