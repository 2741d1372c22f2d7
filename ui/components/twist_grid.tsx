import type { VNode } from "preact";
import { LOOKS } from "../draw/twists/looks.ts";
import { Drawing } from "./icon.tsx";

interface TwistGridProps {
  twists: readonly string[];
  onChange(twists: string[]): void;
}

/** A switch for each twist, with what it does. */
export function TwistGrid({ twists, onChange }: TwistGridProps): VNode {
  return (
    <div class="twists">
      {LOOKS.map(({ name, blurb, icon }) => {
        const isOn = twists.includes(name);
        const toggle = (): void =>
          onChange(isOn ? twists.filter((other) => other !== name) : [...twists, name]);
        return (
          <button key={name} type="button" aria-pressed={isOn} onClick={toggle}>
            <Drawing path={icon} />
            <b class="name">{name}</b>
            <small>{blurb}</small>
          </button>
        );
      })}
    </div>
  );
}
