// Compiles a Java hand-in. What its classes are called, and which have a main method, is for javac to say.
import { basename, dirname, join } from "@std/path";
import { InputError, messageOf } from "../../../model/base/input_error.ts";
import { exists } from "../../system/files.ts";
import { failureOf, pathOfProgram } from "../../system/programs.ts";
import type { Program } from "../bot_spec.ts";
import { filesIn, readSource } from "./sources.ts";

/** A method called main, among the constants of a class file. */
const MAIN_CONSTANT = "\x01\0\x04main";
const MAY_HAVE_MAIN = /\bmain\s*\(/;
const ERROR = /^(.*\.java):\d+: error: (.*)$(?:\r?\n.*\r?\n.*\r?\n\s*symbol:\s*(.*))?/gm;
const MISSING = /(?:cannot find symbol: \w+|error: package) ([^\s.]+)/;
const MISNAMED = /should be declared in a file named (.+\.java)/;

/** The problem of Java that compiles, and can't be started. */
export const NO_MAIN = "has no main method";

/** A way to start a hand-in. */
export interface Candidate extends Program {
  /** What to call it: its file, or its class. */
  readonly name: string;
  /** Its file, if its class does not tell it from another. */
  readonly source?: string;
  readonly cwd: string;
}

/** A copy of a source, in UTF-8 and in a folder of its own, so that it can be renamed. */
interface Copy {
  readonly source: string;
  path: string;
  wasRenamed?: boolean;
  readonly mayHaveMain: boolean;
  readonly isTest: boolean;
}

/** Compiles some sources of a folder into `build`, and gives each class that has a main method. Throws an `InputError`. */
export async function javaCandidates(
  folder: string,
  sources: readonly string[],
  isLoose: boolean,
  build: string,
): Promise<Candidate[]> {
  const javac = pathOfProgram("javac");
  if (!javac) throw new InputError("needs a JDK, and there is no javac on this computer");
  // Another java on the PATH may be too old for what this javac makes.
  const java = pathOfProgram(join(dirname(Deno.realPathSync(javac)), "java")) ?? "java";
  const jars = isLoose ? [] : filesIn(folder, /\.jar$/i).map((jar) => join(folder, jar));
  const separator = Deno.build.os === "windows" ? ";" : ":";
  const copies = await copiesOf(folder, sources, join(build, "sources"));
  const candidatesOf = async (
    chosen: readonly Copy[],
    sourcePath?: string,
  ): Promise<Candidate[]> => {
    const out = Deno.makeTempDirSync({ dir: build });
    const classPath = [out, ...jars].join(separator);
    const options = ["-cp", classPath, "-d", out, "-sourcepath", sourcePath ?? out];
    await compile(javac, options, chosen);
    return mainClassesIn(out).map((name) => ({
      name,
      command: [java, "-cp", classPath, name],
      cwd: folder,
    }));
  };
  // A loose file's helpers lie among other people's files, which could hide Java's own classes.
  // So it gets those that javac misses, and only failing that the whole folder.
  const withHelpers = (chosen: readonly Copy[]): Promise<Candidate[]> =>
    candidatesOf(chosen).catch(async (error) => {
      const helper = `${MISSING.exec(messageOf(error))?.[1]}.java`;
      const isNew = chosen.every(({ source }) => source !== helper);
      if (isNew && await exists(join(folder, helper))) {
        return withHelpers([...chosen, ...await copiesOf(folder, [helper], join(build, helper))]);
      }
      return candidatesOf(copies, folder).catch(() => Promise.reject(error));
    });
  if (isLoose) return await withHelpers(copies);
  try {
    return await candidatesOf(copies);
  } catch (error) {
    // An old try that was left beside the bot may be broken, or have the same classes.
    const mains = copies.filter(({ mayHaveMain }) => mayHaveMain);
    const helpers = copies.filter(({ mayHaveMain }) => !mayHaveMain);
    const found: Candidate[] = [];
    for (const main of mains.length > 1 ? mains.slice(0, MAX_CANDIDATES) : []) {
      const own = await candidatesOf([main, ...helpers]).catch(() => []);
      found.push(...own.map((one) => ({ ...one, source: main.source })));
    }
    if (found.length === 0) throw error;
    return found;
  }
}

/** The most programs of one hand-in that are tried. */
export const MAX_CANDIDATES = 12;

async function copiesOf(folder: string, sources: readonly string[], into: string): Promise<Copy[]> {
  const copies: Copy[] = [];
  for (const source of sources.filter((one) => basename(one) !== "module-info.java")) {
    const text = await readSource(join(folder, source));
    const path = join(into, `${copies.length}`, basename(source).replace(/\.java$/i, ".java"));
    Deno.mkdirSync(dirname(path), { recursive: true });
    Deno.writeTextFileSync(path, text);
    copies.push({
      source,
      path,
      mayHaveMain: MAY_HAVE_MAIN.test(text),
      isTest: /junit|testng/.test(text),
    });
  }
  return copies;
}

/** Renames a file that javac says is misnamed, and leaves out one that fails and is not needed, such as a test. */
async function compile(
  javac: string,
  options: readonly string[],
  all: readonly Copy[],
): Promise<void> {
  const fixed = ["-J-Duser.language=en", "-encoding", "UTF-8", "-proc:none", "-nowarn"];
  let firstError: string | undefined;
  for (let copies = all; copies.length > 0;) {
    const printed = await failureOf(javac, ...fixed, ...options, ...copies.map(({ path }) => path));
    if (printed === undefined) return;
    const errors = [...printed.matchAll(ERROR)].map(([lines, path, message, symbol]) => ({
      line: lines.split(/\r?\n/)[0] + (symbol ? `: ${symbol}` : ""),
      copy: copies.find((copy) => copy.path === path),
      rightName: MISNAMED.exec(message)?.[1],
    }));
    const misnamed = errors.find(({ copy, rightName }) => copy && rightName && !copy.wasRenamed);
    if (misnamed) {
      rename(misnamed.copy!, misnamed.rightName!);
      continue;
    }
    const own = errors.find(({ copy }) => !copy?.isTest);
    firstError ??= own?.line.replace(/^.*[\\/](?=[^\\/]*\.java:\d)/, "");
    const rest = copies.filter((copy) =>
      copy.mayHaveMain && !copy.isTest || !errors.some((error) => error.copy === copy)
    );
    if (errors.length === 0) firstError ??= printed.trim().split("\n")[0];
    if (rest.length === copies.length) break;
    copies = rest;
  }
  const advice = firstError?.includes("\\ufffd") ? ". Save the file as UTF-8" : "";
  throw new InputError(
    firstError ? `does not compile: ${firstError.trim()}${advice}` : NO_MAIN,
  );
}

function rename(copy: Copy, name: string): void {
  const path = join(dirname(copy.path), name);
  Deno.renameSync(copy.path, path);
  Object.assign(copy, { path, wasRenamed: true });
}

function mainClassesIn(out: string): string[] {
  const hasMain = (file: string): boolean =>
    new TextDecoder().decode(Deno.readFileSync(join(out, file))).includes(MAIN_CONSTANT);
  return filesIn(out, /\.class$/).filter(hasMain).map((file) =>
    file.slice(0, -".class".length).replace(/[\\/]/g, ".")
  );
}
