// The build tasks of deno.json.
import { parseArgs } from "@std/cli";
import { join, resolve } from "@std/path";
import { messageOf } from "../../model/base/input_error.ts";
import { bundle, compile, compileOffline, DIST } from "./executable.ts";
import { install } from "./install.ts";
import { pack } from "./pack.ts";

const [task, ...args] = Deno.args;
const flags = parseArgs(args, { string: ["target", "root"] });
const target = String(flags.target ?? Deno.build.target);
const home = Deno.env.get("HOME") ?? Deno.env.get("USERPROFILE") ?? ".";

const TASKS: Readonly<Record<string, () => Promise<string>>> = {
  bundle,
  compile: () => compile(target, args),
  "compile:offline": compileOffline,
  pack: () => pack(target, join(DIST, "release")),
  install: () =>
    install(
      resolve(String(flags.root ?? Deno.env.get("DENO_INSTALL_ROOT") ?? join(home, ".deno"))),
    ),
};

try {
  console.log(`Wrote ${await TASKS[task]()}`);
} catch (error) {
  console.error(messageOf(error));
  Deno.exit(1);
}
