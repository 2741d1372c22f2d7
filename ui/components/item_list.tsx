import type { ComponentChildren, VNode } from "preact";

/** Something that was put by, and what can be done with it. */
export interface Item {
  readonly key: string;
  readonly name: string;
  readonly detail?: string;
  readonly picture?: ComponentChildren;
  /** In ISO 8601. */
  readonly date: string;
  readonly actions: readonly (readonly [label: string, act: () => void])[];
}

/** A titled list of unfinished or deleted things, or nothing if there are none. */
export function ItemList(
  { title, items }: { title: string; items: readonly Item[] },
): VNode | null {
  if (items.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="items">
        {items.map(({ key, name, detail, picture, date, actions }) => {
          const when = new Date(date).toLocaleString(undefined, {
            dateStyle: "medium",
            timeStyle: picture ? "medium" : "short",
          });
          return (
            <li key={key}>
              {picture}
              <span>
                <b class="name">{name}</b>
                <small>{detail ? `${detail} · ${when}` : when}</small>
              </span>
              {actions.map(([label, act]) => (
                <button key={label} type="button" aria-label={`${label} ${name}`} onClick={act}>
                  {label}
                </button>
              ))}
            </li>
          );
        })}
      </ul>
    </>
  );
}
