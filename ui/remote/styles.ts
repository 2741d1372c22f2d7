const loading = new Map<string, Promise<void>>();

/** Adds a style sheet from ui/styles to the page, once, and waits for it. */
export function loadStyles(name: string): Promise<void> {
  const promise = loading.get(name) ?? new Promise<void>((resolve, reject) => {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = `/assets/${name}.css`;
    link.onload = () => resolve();
    link.onerror = () => {
      loading.delete(name);
      reject(new TypeError(`${link.href} did not load.`));
    };
    document.head.append(link);
  });
  loading.set(name, promise);
  return promise;
}
