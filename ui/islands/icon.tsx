import type { VNode } from "preact";

const PATHS = {
  apple: "M12 8C9 5 4 7 4 12s4 10 8 8c4 2 8-3 8-8s-5-7-8-4q0-4 3-5",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.3L12 17l-5.6 3.2 1.4-6.3L3 9.6 9.3 9z",
  crown: "M5 19L3 7l5 4 4-7 4 7 5-4-2 12z",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 6 4 6M17 6h4q0 6-4 6M12 15v5M8 20h8",
  down: "M7 10l5 5 5-5",
  pause: "M8 5v14M16 5v14",
  play: "M7 5v14l12-7z",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9q2 3 0 6M19 6q4 6 0 12",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9l5 6M21 9l-5 6",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
} as const;

/** One of the first screen's icons, or the path of another on a grid of 24. */
export type IconName = keyof typeof PATHS | `M${string}`;

/** A line drawing in the colour of the text. */
export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name as keyof typeof PATHS] ?? name} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  pressed?: boolean;
  onClick(): void;
}

/** A button that shows only an icon, and its label on hovering. */
export function IconButton({ icon, label, pressed, ...rest }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="round"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}
