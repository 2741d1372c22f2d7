import { LOOK_ATTRIBUTES, type Palette, readPalette } from "./palette.ts";

/**
 * Keeps a canvas at one pixel per device pixel, and calls back with the palette at once and
 * whenever its size, its `data-world` or the look changes.
 */
export function watchCanvas(
  canvas: HTMLCanvasElement,
  changed: (palette: Palette) => void,
  signal: AbortSignal,
): void {
  const refresh = (): void => {
    const box = canvas.getBoundingClientRect();
    canvas.width = Math.max(1, Math.round(box.width * devicePixelRatio));
    canvas.height = Math.max(1, Math.round(box.height * devicePixelRatio));
    changed(readPalette(canvas.dataset.world));
  };
  const size = new ResizeObserver(refresh);
  const theme = new MutationObserver(refresh);
  try {
    // This box also changes when the window moves to a denser display. Safari does not know it.
    size.observe(canvas, { box: "device-pixel-content-box" });
  } catch {
    size.observe(canvas);
  }
  theme.observe(document.documentElement, { attributeFilter: LOOK_ATTRIBUTES });
  theme.observe(canvas, { attributeFilter: ["data-world"] });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", refresh, { signal });
  signal.addEventListener("abort", () => {
    size.disconnect();
    theme.disconnect();
  });
  refresh();
}
