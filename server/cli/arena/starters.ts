import { basename } from "@std/path";
import { InputError } from "../../../model/base/input_error.ts";
import { printable } from "../../../model/base/text.ts";
import java from "../../bots/starters/java.txt" with { type: "text" };
import js from "../../bots/starters/js.txt" with { type: "text" };
import python from "../../bots/starters/python.txt" with { type: "text" };
import { fileProblem, STANDARD_STREAM } from "../../system/files.ts";
import { UsageError } from "../common/command.ts";
import type { Terminal } from "../text/terminal.ts";

const STARTERS = new Map([["python", [python, ".py"]], ["java", [java, ".java"]], ["js", [
  js,
  ".js",
]]]);

/** Prints a bot to start from, or writes it to a file that does not exist yet. */
export async function giveStarter(
  language: string,
  paths: readonly string[],
  terminal: Terminal,
): Promise<void> {
  const [source, ending] = STARTERS.get(language) ?? [];
  const [path = STANDARD_STREAM] = paths;
  if (source === undefined) {
    throw new UsageError(
      `--starter must be one of ${[...STARTERS.keys()].join(", ")}, not "${printable(language)}"`,
    );
  }
  if (paths.length > 1) throw new UsageError("--starter writes one file");
  if (path === STANDARD_STREAM) return terminal.print(source.trimEnd());
  if (!path.endsWith(ending)) {
    throw new UsageError(`a ${language} bot's file must end in ${ending}`);
  }
  // Java wants a public class to be named after its file.
  await Deno.writeTextFile(
    path,
    basename(path) === "Bot.java" ? source : source.replace("public class Bot", "class Bot"),
    { createNew: true },
  ).catch((error) => {
    const problem = error instanceof Deno.errors.AlreadyExists
      ? "this exists already, and was left as it is"
      : `can't be written: ${fileProblem(error)}`;
    throw new InputError(`${printable(path)}: ${problem}.`);
  });
  terminal.print(`Wrote ${printable(path)}.`);
}
