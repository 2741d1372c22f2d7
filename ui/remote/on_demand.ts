import { unreachable } from "./api.ts";

type Screens = typeof import("../screens/screens.ts");

let loading: Promise<Screens> | undefined;

/** Loads the script and the styles of every screen but the first, once. */
export function loadScreens(): Promise<Screens> {
  return loading ??= Promise.all([
    import("../screens/screens.ts"),
    ...["screens", "modes", "editor"].map(loadStyles),
  ]).then(([screens]) => screens, unreachable);
}

function loadStyles(name: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = `/assets/${name}.css`;
    link.onload = resolve;
    link.onerror = reject;
    document.head.append(link);
  });
}
