import { InputError } from "../../model/base/input_error.ts";
import { printable, tooLarge } from "../../model/base/text.ts";

/** A file's text: UTF-16 after a byte-order mark, and otherwise UTF-8. `limit` is in bytes. */
export function readFile(file: File, limit: number): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > limit) throw tooLarge(file.name, limit);
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () =>
      reject(new InputError(`${printable(file.name)}: this is a folder, or can't be read.`));
    reader.readAsText(file);
  });
}
