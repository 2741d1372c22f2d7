const NAMES = [
  "page",
  "floor",
  "chequer",
  "litter",
  "wall",
  "wall-side",
  "mortar",
  "apple",
  "leaf",
  "eye",
  "pupil",
  "alarm",
  "plan",
  "ghost",
  "gold",
  "wood",
  "stone",
  "plate",
  "night",
] as const;

const SEATS = [0, 1, 2, 3, 4, 5, 6, 7];

/** How one snake looks. */
export interface Skin {
  readonly body: string;
  readonly side: string;
  readonly markings: string;
  /** Which of the six patterns it has. */
  readonly pattern: number;
}

type Colours = Readonly<Record<typeof NAMES[number], string>>;

/** How a board looks. */
export interface Palette extends Colours {
  readonly skins: readonly Skin[];
  readonly world: string | undefined;
  /** Whether it is drawn in square pixels, a cell at a time. */
  readonly isPixelated: boolean;
}

/** The attributes of the document that a palette depends on. */
export const LOOK_ATTRIBUTES = ["data-theme", "data-colour", "data-pattern"];

/** A world's look in the current theme. The colours are CSS variables, so each is defined once. */
export function readPalette(world?: string): Palette {
  // A variable's own text may be `light-dark(…)`, which a canvas can't take. Setting it as an
  // element's colour makes the browser resolve it.
  const probe = document.head;
  const { theme, colour, pattern } = document.documentElement.dataset;
  const read = (name: string): string => {
    probe.style.color = `var(--${name})`;
    return getComputedStyle(probe).color;
  };
  probe.dataset.world = world ?? "";
  const shade = read("snake-shade");
  const markings = read("markings");
  const skins = SEATS.map((seat) => {
    const body = read(`snake-${swapped(seat, Number(colour ?? 0)) + 1}`);
    const side = `color-mix(in srgb,${body},${shade})`;
    return { body, side, markings, pattern: swapped(seat, Number(pattern ?? 0)) % 6 };
  });
  const colours = Object.fromEntries(NAMES.map((name) => [name, read(name)])) as Colours;
  // A puzzle's cells are large and crowded, and five dots across would not tell its pieces apart.
  return { ...colours, skins, world, isPixelated: theme === "lcd" && !world?.startsWith("puzzle") };
}

/** The first seat takes the player's choice, and the seat that had it takes the first's. */
export function swapped(seat: number, chosen: number): number {
  if (seat === 0) return chosen;
  return seat === chosen ? 0 : seat;
}
