const NAMES = [
  "floor",
  "chequer",
  "wall",
  "wall-side",
  "mortar",
  "apple",
  "leaf",
  "eye",
  "pupil",
  "alarm",
  "plan",
  "gold",
  "night",
] as const;

/** One snake's colours. */
export interface Skin {
  readonly body: string;
  readonly side: string;
  readonly marks: string;
}

type Colours = Readonly<Record<typeof NAMES[number], string>>;

/** The colours of a board. */
export type Palette = Colours & { readonly skins: readonly Skin[] };

/** The current theme's colours. They are CSS variables, so each theme is defined in one place. */
export function readPalette(): Palette {
  // A variable's own text may be `light-dark(…)`, which a canvas can't take. Setting it as an
  // element's colour makes the browser resolve it.
  const probe = document.head;
  const read = (name: string): string => {
    probe.style.color = `var(--${name})`;
    return getComputedStyle(probe).color;
  };
  const shade = read("snake-shade"), marks = read("marks");
  const skins = [1, 2, 3, 4, 5, 6].map((number) => {
    const body = read(`snake-${number}`);
    return { body, side: `color-mix(in srgb,${body},${shade})`, marks };
  });
  const colours = Object.fromEntries(NAMES.map((name) => [name, read(name)])) as Colours;
  return { ...colours, skins };
}
