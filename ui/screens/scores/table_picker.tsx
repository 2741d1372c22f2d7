import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { headingOf, type TableName, withDistinctTitles } from "../../../model/scores/table_id.ts";
import type { Table } from "../../../server/stores/scores/score_store.ts";
import { useRefreshed } from "../../components/hooks.ts";
import type { Needs } from "../../state/stores.ts";

/** With more tables than this, there is a field to find one by its words. */
const MAX_UNSEARCHED = 12;

/** Chooses among the tables that have scores. */
export function TablePicker(
  props: Needs<"scores" | "navigation"> & { table: Table | null | undefined },
): VNode | null {
  const { scores, navigation, table } = props;
  const own = scores.own.value;
  const [query, setQuery] = useState("");
  useRefreshed(scores.names);
  const listed = scores.names.value ?? [];
  const isOwnUnlisted = own && !listed.some(({ id }) => id === own.id);
  const names = withDistinctTitles(isOwnUnlisted ? [own, ...listed] : listed);
  if (names.length < 2) return table ? <h3 class="name">{headingOf(table)}</h3> : null;
  const shown = navigation.address.value.table ?? table?.id;
  const found = matching(names, query);
  const search = (text: string): void => {
    const [best] = matching(names, text).sort((a, b) => a.title.length - b.title.length);
    setQuery(text);
    if (best && text.trim()) navigation.open("scores", best.id);
  };
  return (
    <div class="table-picker">
      <select
        aria-label="Table"
        value={shown}
        autofocus
        onChange={(event) => navigation.open("scores", event.currentTarget.value)}
      >
        {[...byLevel(found.length > 0 ? found : names)].map(([level, tables]) => {
          const options = tables.map(({ id, title }) => (
            <option key={id} value={id}>{title}</option>
          ));
          return tables.length > 1
            ? <optgroup key={level} label={level}>{options}</optgroup>
            : options;
        })}
      </select>
      {names.length > MAX_UNSEARCHED && (
        <input
          type="search"
          aria-label="Find a level or twist"
          placeholder="Find a level or twist"
          value={query}
          onInput={(event) => search(event.currentTarget.value)}
        />
      )}
      {found.length === 0 && <small role="status">No table has all of those words.</small>}
    </div>
  );
}

/** The tables whose titles have every word of a query, in any order. */
function matching(tables: readonly TableName[], query: string): TableName[] {
  const words = query.toLowerCase().replace(/(?<=\d)\s*[x×]\s*/, "x").split(/[\s,]+/);
  return tables.filter(({ title }) => words.every((word) => title.toLowerCase().includes(word)));
}

/** A level's tables go together, whatever their rules, and so do those of each other mode. */
function byLevel(tables: readonly TableName[]): Map<string, TableName[]> {
  const groups = new Map<string, TableName[]>();
  for (const table of tables) {
    const level = table.mode === "classic" ? table.level! : table.mode;
    groups.set(level, [...groups.get(level) ?? [], table]);
  }
  return groups;
}
