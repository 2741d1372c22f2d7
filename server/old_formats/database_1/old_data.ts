import type { FullScore } from "../../stores/scores/score_store.ts";

/** What could be read from a format 1 database, or from its backups. */
export interface OldData {
  readonly scores: FullScore[];
  /** Texts by name. */
  readonly levels: Map<string, string>;
  readonly documents: Map<string, string>;
  /** A name for each record that could not be read. */
  readonly faults: string[];
}

/** No data yet. */
export function noData(): OldData {
  return { scores: [], levels: new Map(), documents: new Map(), faults: [] };
}
