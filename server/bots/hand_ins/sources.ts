// The files of a hand-in.
import { basename, dirname, extname, join } from "@std/path";
import { fingerprint } from "../../../model/base/fingerprint.ts";
import { namesIn, textOf } from "../../system/files.ts";
import { type BotSpec, SOURCE_ENDING } from "../bot_spec.ts";

const MAX_DEPTH = 12;

/** What tools and systems leave in a folder. */
export const CLUTTER = /^(\..*|__pycache__|__MACOSX|Thumbs\.db|desktop\.ini)$/;

/** Folders that hold other people's code, or what was built. */
const NOT_OWN = /^(node_modules|site-packages|target|__init__\.py)$/;

/** The paths, within a folder, of its own files whose names match. A virtual environment is passed over. */
export function filesIn(root: string, wanted: RegExp, folder = "", depth = 0): string[] {
  const entries = [...Deno.readDirSync(join(root, folder))];
  if (depth > 0 && entries.some(({ name }) => name === "pyvenv.cfg" || name === "conda-meta")) {
    return [];
  }
  return entries.filter(({ name }) => !CLUTTER.test(name) && !NOT_OWN.test(name))
    .flatMap(({ name, isDirectory }) => {
      if (isDirectory) {
        return depth < MAX_DEPTH ? filesIn(root, wanted, join(folder, name), depth + 1) : [];
      }
      return wanted.test(name) ? [join(folder, name)] : [];
    }).sort();
}

/** The folder that a hand-in runs in, and its sources there. A loose file has only itself. */
export function sourcesOf(handIn: string): { folder: string; sources: string[]; isLoose: boolean } {
  if (Deno.statSync(handIn).isDirectory) {
    return { folder: handIn, sources: filesIn(handIn, SOURCE_ENDING), isLoose: false };
  }
  return {
    folder: dirname(handIn),
    sources: [basename(handIn)].filter((name) => SOURCE_ENDING.test(name)),
    isLoose: true,
  };
}

/** The sources beside a loose file that it may use: those of its language whose names it has in it, and so on. */
export async function neighboursOf(file: string): Promise<string[]> {
  if (!SOURCE_ENDING.test(file)) return [];
  const folder = dirname(file);
  const names = (await namesIn(folder)).filter((name) => languageOf(name) === languageOf(file));
  const wanted = new Set([file]);
  const read: string[] = [];
  for (const path of wanted) {
    // Preparing it will say what is wrong with one that can't be read.
    const text = await readSource(path).catch(() => undefined);
    if (text === undefined) continue;
    read.push(path);
    const words = new Set(wordsIn(languageOf(file) === ".py" ? importLinesOf(text) : text));
    const isMentioned = (name: string): boolean =>
      wordsIn(basename(name, extname(name))).every((word) => words.has(word));
    for (const name of names.filter(isMentioned)) wanted.add(join(folder, name));
  }
  return read.slice(1).sort();
}

function importLinesOf(python: string): string {
  const lines = python.replace(/\\\r?\n/g, " ").split("\n");
  return lines.filter((line) => line.includes("import")).join("\n");
}

function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\d_]+/gu) ?? [];
}

function languageOf(path: string): string {
  return extname(path).toLowerCase().replace(/[cm]js/, "js");
}

/** Some sources, less any that is a copy of an earlier one. A script in another folder has other modules beside it, and so is none. */
export async function withoutCopies(folder: string, sources: readonly string[]): Promise<string[]> {
  const byText = new Map<string, string>();
  for (const source of sources.toReversed()) {
    const place = /\.java$/i.test(source) ? "" : dirname(source);
    byText.set(`${place}\0${await readSource(join(folder, source))}`, source);
  }
  return [...byText.values()].sort();
}

/** A source file's text. */
export async function readSource(path: string): Promise<string> {
  return await textOf(new Blob([await Deno.readFile(path)]));
}

/** A fingerprint of a hand-in's code, whatever its files are called and its lines end in. Undefined if it has none. */
export async function digestOf(handIn: string): Promise<string | undefined> {
  try {
    const { folder, sources } = sourcesOf(handIn);
    const texts = await Promise.all(sources.map((source) => readSource(join(folder, source))));
    const code = texts.map((text) => text.replaceAll("\r", "").trim()).filter(Boolean).sort();
    return code.length > 0 ? await fingerprint(JSON.stringify(code)) : undefined;
  } catch {
    // Preparing it will say what is wrong.
    return undefined;
  }
}

/** When each file that a command names was last changed. */
export function changeTimesOf(spec: BotSpec): (number | undefined)[] {
  return ("command" in spec ? spec.command : []).map((word) => {
    try {
      const { isFile, mtime } = Deno.statSync(word);
      return isFile ? mtime?.getTime() : undefined;
    } catch {
      return undefined;
    }
  });
}
