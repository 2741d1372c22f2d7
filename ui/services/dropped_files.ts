import { type FileStores, openFile } from "../commands/open_file.ts";

/** Opens any file that is dropped on the page. */
export function acceptDroppedFiles(stores: FileStores, signal: AbortSignal): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  }, { signal });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(stores, file);
  }, { signal });
}
