// Both systems' icon files can hold a PNG as it is. icon.png is ui/icon.svg at 256 by 256.
import { join } from "@std/path";
import { ROOT } from "./tools.ts";

/** The icon as a PNG. */
export function pngIcon(): Promise<Uint8Array> {
  return Deno.readFile(join(ROOT, "server", "build", "icon.png"));
}

async function afterHeader(
  length: number,
  write: (header: DataView, size: number) => void,
): Promise<Uint8Array> {
  const png = await pngIcon();
  const file = new Uint8Array(length + png.length);
  file.set(png, length);
  write(new DataView(file.buffer), png.length);
  return file;
}

/** An `.ico` file. A width and a height of 0 mean 256. */
export function windowsIcon(): Promise<Uint8Array> {
  return afterHeader(22, (header, size) => {
    for (const [at, value] of [[2, 1], [4, 1], [10, 1], [12, 32]]) {
      header.setUint16(at, value, true);
    }
    header.setUint32(14, size, true);
    header.setUint32(18, 22, true);
  });
}

/** An `.icns` file. `ic08` is its name for a PNG of 256 by 256. */
export function macIcon(): Promise<Uint8Array> {
  return afterHeader(16, (header, size) => {
    new TextEncoder().encodeInto("icns....ic08", new Uint8Array(header.buffer));
    header.setUint32(4, size + 16);
    header.setUint32(12, size + 8);
  });
}
