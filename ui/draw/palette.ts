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
] as const;

/** One snake's colours. */
export interface Skin {
  readonly body: string;
  readonly side: string;
  readonly marks: string;
}

/** The colours of a board. */
export type Palette = Readonly<Record<typeof NAMES[number], string>> & {
  readonly skins: readonly Skin[];
};

/** The current theme's colours. They are CSS variables, so each theme is defined in one place. */
export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const read = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const skins = [1, 2, 3, 4, 5, 6].map((number) => {
    const body = read(`snake-${number}`);
    return {
      body,
      side: `color-mix(in srgb,${body},${read("snake-shade")})`,
      marks: read("marks"),
    };
  });
  return { ...Object.fromEntries(NAMES.map((name) => [name, read(name)])), skins } as Palette;
}
