import type { VNode } from "preact";

/** Each icon as a path on a grid of 24. */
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
  back: "M19 12H5M11 6l-6 6 6 6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  page: "M6 3h8l4 4v14H6zM10 11v6l5-3z",
  length: "M3 8h18v8H3zM9 8v8M15 8v8",
  flag: "M6 21V4M6 5h13l-3 4 3 4H6",
  heart: "M12 20C4 14 3 11 3 9a4.6 4.6 0 0 1 9-1 4.6 4.6 0 0 1 9 1c0 2-1 5-9 11z",
  rivals:
    "M9 4a3.5 3.5 0 1 0 .01 0M2.5 20a6.5 6 0 0 1 13 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18 14.5a6.5 6 0 0 1 3.5 5.5",
  person: "M12 3.5a4 4 0 1 0 .01 0M4.5 20.5a7.5 6.5 0 0 1 15 0",
  tick: "M5 13l5 5 9-11",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  eye: "M2 12q10-13 20 0-10 13-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  line: "M5 19L19 5",
  frame: "M4 6h16v12H4z",
  block: "M4 6h16v12H4zM4 8h16M4 10h16M4 12h16M4 14h16M4 16h16",
  start: "M7 21V10a5 6 0 0 1 10 0v11M10 10v1M14 10v1",
  eraser: "M9 19l-5-5L14 4l7 7-8 8zM9 9l7 7M9 19h11",
  "mirror-across": "M12 3v18M8 8l-4 4 4 4zM16 8l4 4-4 4z",
  "mirror-down": "M3 12h18M8 8l4-4 4 4zM8 16l4 4 4-4z",
  "zoom-in": "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20M8 10.5h5M10.5 8v5",
  "zoom-out": "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20M8 10.5h5",
  portal: "M12 3a9 9 0 1 0 .01 0M12 8.5a3.5 3.5 0 1 0 .01 0",
  clock: "M12 3a9 9 0 1 0 .01 0M12 7v5l3.5 2",
  ghost: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-2.5L12 21l-3.5-2.5zM9.5 10v1M14.5 10v1",
  restart: "M19.5 13a7.5 7.5 0 1 1-2.4-6.5L20 9M20 4v5h-5",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  puzzle: "M4 8h5a2.8 2.8 0 1 1 3 0h5v4.5a2.8 2.8 0 1 1 0 3V20H4z",
  steps: "M3 19h5v-5h5V9h5V4h3",
  exit: "M6 21V4h14v10H6M13 4v10M6 9h14",
  crate: "M4 4h16v16H4zM4 15L15 4M9 20L20 9",
  key: "M11 12a4 4 0 1 0 0 .01H21v4M17 12v3",
  door: "M5 21V10a7 7 0 0 1 14 0v11zM12 11v4",
  plate: "M4 4h16v16H4zM10 10h4v4h-4z",
  gate: "M4 4h16v16H4zM9.3 4v16M14.7 4v16",
  swap: "M16 3l4 4-4 4M20 7H5M8 13l-4 4 4 4M4 17h15",
  snake: "M3 21v-9a4 5 0 0 1 8 0v9M7 12v1M18 5v8M14 9h8",
  undo: "M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4",
  redo: "M16 5l4 4-4 4M20 9H9a5 5 0 0 0 0 10h4",
} as const;

/** The name of an icon. */
export type IconName = keyof typeof PATHS;

/** One of the icons. */
export function Icon({ name }: { name: IconName }): VNode {
  return <Drawing path={PATHS[name]} />;
}

/** A line drawing on a grid of 24, in the colour of the text. */
export function Drawing({ path }: { path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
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
