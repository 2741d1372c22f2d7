import { DamageError } from "./errors.ts";

const MAGIC = "SQLite format 3\0";
const LOG_HEADER = 32, FRAME_HEADER = 24;

/** The pages of an SQLite database as a reader sees them: the file, overlaid by its log. */
export class Pages {
  /** The bytes in a page. */
  readonly size: number;
  readonly #file: Uint8Array;
  readonly #logged = new Map<number, Uint8Array>();

  /** Takes the bytes of the database file and of its write-ahead log. */
  constructor(file: Uint8Array, log: Uint8Array) {
    if (file.length < 512 || String.fromCharCode(...file.subarray(0, 16)) !== MAGIC) {
      throw new DamageError("it is not a database file");
    }
    this.#file = file;
    const size = viewOf(file).getUint16(16);
    this.size = size === 1 ? 65536 : size;
    if (log.length >= LOG_HEADER) this.#overlay(log);
  }

  /** A page, by its number from 1. */
  get(number: number): DataView {
    const start = (number - 1) * this.size;
    const page = this.#logged.get(number) ?? this.#file.subarray(start, start + this.size);
    if (number < 1 || page.length < this.size) throw new DamageError(`page ${number} is missing`);
    return viewOf(page);
  }

  /** Takes the log's committed frames, up to the first whose running checksum is wrong. */
  #overlay(log: Uint8Array): void {
    const view = viewOf(log), littleEndian = (view.getUint32(0) & 1) === 0;
    let first = 0, second = 0;
    const add = (start: number, length: number): void => {
      for (let at = start; at < start + length; at += 8) {
        first = first + view.getUint32(at, littleEndian) + second >>> 0;
        second = second + view.getUint32(at + 4, littleEndian) + first >>> 0;
      }
    };
    add(0, 24);
    const uncommitted = new Map<number, Uint8Array>(), frame = FRAME_HEADER + this.size;
    for (let at = LOG_HEADER; at + frame <= log.length; at += frame) {
      add(at, 8);
      add(at + FRAME_HEADER, this.size);
      if (view.getUint32(at + 16) !== first || view.getUint32(at + 20) !== second) return;
      uncommitted.set(view.getUint32(at), log.subarray(at + FRAME_HEADER, at + frame));
      if (view.getUint32(at + 4) === 0) continue;
      for (const [number, page] of uncommitted) this.#logged.set(number, page);
      uncommitted.clear();
    }
  }
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
