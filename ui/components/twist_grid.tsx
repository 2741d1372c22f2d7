import type { VNode } from "preact";
import { GROUPS } from "../draw/looks/looks.ts";
import { Drawing } from "./icon.tsx";
import { TwistPicture } from "./twist_picture.tsx";

interface TwistGridProps {
  twists: readonly string[];
  onChange(twists: string[]): void;
}

/** A switch for each twist, with what it does in words and in a picture. */
export function TwistGrid({ twists, onChange }: TwistGridProps): VNode {
  const toggle = (name: string): void =>
    onChange(twists.includes(name) ? twists.filter((other) => other !== name) : [...twists, name]);
  return (
    <div class="twists">
      {GROUPS.map(({ title, looks }) => (
        <div key={title} role="group" aria-label={title}>
          <h3>{title}</h3>
          {looks.map(({ name, blurb, icon }) => (
            <button
              key={name}
              type="button"
              aria-pressed={twists.includes(name)}
              onClick={() => toggle(name)}
            >
              <TwistPicture twist={name} />
              <b>
                <Drawing path={icon} />
                <span class="name">{name}</span>
              </b>
              <small>{blurb}</small>
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
