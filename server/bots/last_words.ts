// What a crashed program's stderr says of where and why.
import { basename, join } from "@std/path";

/** The most characters of a traceback that are kept. */
const MAX_TRACE = 1500;

/** A place in a source file as Python, Java and Node write it. */
const PLACES = [
  /^\s*File "(?<file>[^"]+)", line (?<line>\d+)/,
  /^\s*at [\p{L}\d_$.<>]+\((?<file>[^:()]+\.java):(?<line>\d+)\)/u,
  /^(?:\s*at (?:.*\()?)?(?<file>.+\.[cm]?js):(?<line>\d+)/,
];

/** The frames of a language's own code, and of what starts a hand-in. */
const NOT_OWN = /^<|[\\/](lib[\\/]python|Lib[\\/]|node_modules)|^(node|ext):/;
const STARTER = /^\s*File "(<string>|<frozen runpy>|.*runpy\.py)".*\n( {4}.*\n)*/gm;

/** A text with its paths given from the folder in which a program ran, which may be a passing copy. */
export function relativeTo(folder: string | undefined, text: string): string {
  if (!folder) return text;
  return text.replaceAll(`file://${folder}`, folder).replaceAll(join(folder, "/"), "");
}

/** Words that follow how a program ended, and its traceback if it left one. `folder` is where it ran. */
export function lastWordsIn(stderr: string, folder?: string): { words: string; trace?: string } {
  const text = stderr.replaceAll("\r", "").replace(STARTER, "").trimEnd();
  const lines = relativeTo(folder, text).split("\n");
  // Python ends a trace with its error, and Java and Node begin one with it.
  const told = lines.filter((line) => !/^\s*at /.test(line));
  const error = told.findLast((line) => /(Error|Exception)(:|$)/.test(line)) ??
    told.findLast((line) => /(error|exception)(?!\()/i.test(line));
  const said = (error ?? lines.at(-1)!).trim().slice(0, 160);
  const saying = said && `, saying "${said}"`;
  const places = lines.map((line) => PLACES.map((form) => form.exec(line)?.groups).find(Boolean));
  const own = places.filter((place) => place && !NOT_OWN.test(place.file));
  if (own.length === 0) return { words: saying };
  // Python lists the innermost call last.
  const { file, line } = own.at(/\.py$/i.test(own[0]!.file) ? -1 : 0)!;
  const first = Math.min(
    places.findIndex(Boolean) - 1,
    error ? lines.lastIndexOf(error) : Infinity,
  );
  const trace = lines.slice(Math.max(0, first)).join("\n");
  const half = MAX_TRACE / 2;
  return {
    words: ` in ${basename(file)} at line ${line}${saying}`,
    trace: trace.length > MAX_TRACE ? `${trace.slice(0, half)}\n…\n${trace.slice(-half)}` : trace,
  };
}
