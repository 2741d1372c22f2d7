import { OPENING_NAME } from "../api/page_file.ts";
import type { FileKind } from "./output_file.ts";

/** The game as one HTML file. */
export const PAGE_FILE: FileKind = {
  noun: "a page that Snake wrote",
  start: new RegExp(`^<!doctype html>.{0,200}<meta name="${OPENING_NAME}"`),
};
