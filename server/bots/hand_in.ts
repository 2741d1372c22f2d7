// Makes a command of a student's source file or folder.
import { basename, dirname, extname, join } from "@std/path";
import { InputError } from "../../model/base/input_error.ts";
import { SAVE_AS_UTF_8 } from "../../model/base/text.ts";
import { fileProblem, textOf } from "../system/files.ts";
import { failureOf } from "../system/programs.ts";
import { type BotSpec, SOURCE_ENDING } from "./bot_spec.ts";

const MAX_DEPTH = 8;
const NOT_SOURCES = /^(\..*|__\w+__|__MACOSX|node_modules|venv|env|bin|out|target)$/;

const JAVA_MAIN = /\bvoid\s+main\s*\(/;

/** Looks for modules beside a loose file last, so that a classmate's random.py is not taken for Python's. */
const RUN_AMONG_OTHERS =
  "import sys; sys.path = [p for p in sys.path if p]; del sys.argv[0]; import os, runpy; " +
  "sys.path.append(os.getcwd()); runpy.run_path(sys.argv[0], run_name='__main__')";

/** What makes bots of hand-ins. It remembers which Python works, and holds what it has compiled until it is closed. */
export class HandIns {
  #python: Promise<string | undefined> | undefined;
  #builds: string | undefined;

  /** A hand-in as a command or as its problem, and any other bot as it is. */
  async prepare(spec: BotSpec): Promise<BotSpec> {
    if (!("handIn" in spec)) return spec;
    const { name, handIn } = spec;
    try {
      const isFolder = Deno.statSync(handIn).isDirectory;
      const sources = isFolder ? sourcesIn(handIn, "") : [basename(handIn)];
      const folder = isFolder ? handIn : dirname(handIn);
      const javaTexts = await javaTextsOf(folder, sources);
      const main = mainAmong(folder, sources, javaTexts);
      const path = join(folder, main);
      const isJava = /\.java$/i.test(main);
      return {
        name,
        command: isJava ? await this.#compile(javaTexts, main) : await this.#script(path, isFolder),
        cwd: isJava ? folder : dirname(path),
        chosen: isFolder ? main : undefined,
      };
    } catch (error) {
      return {
        name,
        problem: error instanceof InputError
          ? error.message
          : `could not be read: ${fileProblem(error)}`,
      };
    }
  }

  /** Deletes what has been compiled. */
  close(): void {
    if (this.#builds) Deno.removeSync(this.#builds, { recursive: true });
  }

  async #script(path: string, isFolder: boolean): Promise<string[]> {
    if (extname(path).toLowerCase() !== ".py") return ["node", path];
    const python = await (this.#python ??= workingPython());
    if (!python) throw new InputError("needs Python 3, and none of python3, python and py works");
    // Unbuffered, so that forgetting to flush costs no marks; and leaving no cache in the student's folder.
    return [python, "-u", "-B", ...isFolder ? [] : ["-c", RUN_AMONG_OTHERS], path];
  }

  /** Copies are compiled, because Java wants UTF-8, and a file that is named after its public class. */
  async #compile(texts: ReadonlyMap<string, string>, main: string): Promise<string[]> {
    const out = Deno.makeTempDirSync({
      dir: this.#builds ??= Deno.makeTempDirSync({ prefix: "snake-java-" }),
    });
    let mainClass = "";
    const copies = [...texts].map(([source, text], index) => {
      const code = text.replace(/"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[^]*?\*\//g, "");
      const classes = [
        ...code.matchAll(
          /^(public\s+)?(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\s+([\p{L}\d_$]+)/gmu,
        ),
      ];
      const own = classes.findLast(({ index }) => index! < code.search(JAVA_MAIN))?.[2] ??
        basename(source, ".java");
      if (source === main) {
        mainClass = [/\bpackage\s+([\w.]+)/.exec(code)?.[1], own].filter(Boolean).join(".");
      }
      const copy = join(
        out,
        `${index}`,
        `${classes.find(([, isPublic]) => isPublic)?.[2] ?? basename(source, ".java")}.java`,
      );
      Deno.mkdirSync(dirname(copy));
      Deno.writeTextFileSync(copy, text);
      return copy;
    });
    const failure = await failureOf(
      "javac",
      "-encoding",
      "UTF-8",
      "-proc:none",
      "-d",
      out,
      ...copies,
    );
    if (failure?.includes("\\ufffd")) throw new InputError(SAVE_AS_UTF_8.replace(/\.$/, ""));
    if (failure !== undefined) {
      throw new InputError(
        `does not compile: ${failure.split("\n")[0].replace(/^.*[\\/](?=.*\.java:)/, "").trim()}`,
      );
    }
    return ["java", "-cp", out, mainClass];
  }
}

/** On Windows, `python3` is often a stub that only advertises the store. */
async function workingPython(): Promise<string | undefined> {
  for (const program of ["python3", "python", "py"]) {
    if (
      await failureOf(program, "-c", "import sys; sys.exit(sys.version_info[0] < 3)") === undefined
    ) return program;
  }
}

async function javaTextsOf(
  folder: string,
  sources: readonly string[],
): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  for (const source of sources.filter((source) => /\.java$/i.test(source))) {
    texts.set(source, await textOf(new Blob([await Deno.readFile(join(folder, source))])));
  }
  return texts;
}

function sourcesIn(root: string, folder: string, depth = 0): string[] {
  return [...Deno.readDirSync(join(root, folder))].filter(({ name }) => !NOT_SOURCES.test(name))
    .flatMap(({ name, isDirectory }) =>
      isDirectory && depth < MAX_DEPTH
        ? sourcesIn(root, join(folder, name), depth + 1)
        : SOURCE_ENDING.test(name)
        ? join(folder, name)
        : []
    ).sort();
}

/** The only source that can be run, or else the only one called main or bot. */
function mainAmong(
  folder: string,
  sources: readonly string[],
  javaTexts: ReadonlyMap<string, string>,
): string {
  const runnable = sources.filter((source) =>
    javaTexts.has(source) ? JAVA_MAIN.test(javaTexts.get(source)!) : SOURCE_ENDING.test(source)
  );
  const likely = runnable.length > 1
    ? runnable.filter((source) => /^(main|bot|index)\./i.test(basename(source)))
    : runnable;
  if (likely.length === 1) return likely[0];
  throw new InputError(
    runnable.length > 1
      ? `is ambiguous: it has ${runnable.slice(0, 8).join(", ")}${
        runnable.length > 8 ? " and more" : ""
      }. Call only one of them main or bot; or if each is a bot, name ${basename(folder)}/*`
      : sources.some((source) => /\.java$/i.test(source))
      ? "has no main method"
      : "has no Python, JavaScript or Java source",
  );
}

/** When each of a bot's files was last changed: a hand-in's sources, or the files that a command names. */
export function codeOf(spec: BotSpec): (number | undefined)[] {
  const changed = (path: string): (number | undefined)[] => {
    try {
      const { isFile, mtime } = Deno.statSync(path);
      return isFile
        ? [mtime?.getTime()]
        : "handIn" in spec
        ? sourcesIn(path, "").flatMap((source) => changed(join(path, source)))
        : [];
    } catch {
      return [];
    }
  };
  return ("handIn" in spec ? [spec.handIn] : "command" in spec ? spec.command : []).flatMap(
    changed,
  );
}
