import { assert, assertEquals } from "@std/assert";
import { dirname, join } from "@std/path";
import { ROOT } from "./support/processes.ts";

/** What each place may import. The first key that a file's path starts with applies. */
const ALLOWED = {
  "model/": /^model\//,
  "levels/": /^(model|levels)\//,
  "ui/": /^(model\/|levels\/|ui\/|preact)/,
  "server/version.ts": /^deno\.json$/,
  "server/cli/":
    /^((model|levels|server)\/(?!cli\/std_cli)|ui\/protocol|@std\/(cli|path)$|get-east)/,
  "server/":
    /^((model|levels|server)\/(?!cli\/std_cli)|ui\/(page|protocol)|hono|@std\/(cli|path)$)/,
  "main.ts": /^server\//,
};

/** What each place may not mention. */
const FORBIDDEN = {
  "model/":
    /\b(Deno|console|document|globalThis|performance)\.|Math\.random|Date\.now|new Date\(\)|setTimeout|fetch\(/,
  "ui/": /\bDeno\./,
};

function sources(folder) {
  return [...Deno.readDirSync(join(ROOT, folder))].flatMap(({ name, isDirectory }) =>
    isDirectory ? sources(`${folder}/${name}`) : /\.tsx?$/.test(name) ? [`${folder}/${name}`] : []
  );
}

Deno.test("each folder imports only what the architecture allows", () => {
  const faults = [];
  let imports = 0;
  for (const file of ["main.ts", ...["model", "levels", "ui", "server"].flatMap(sources)]) {
    const text = Deno.readTextFileSync(join(ROOT, file));
    const rule = (rules) => Object.entries(rules).find(([place]) => file.startsWith(place))?.[1];
    for (
      const [, stated, loaded] of text.matchAll(
        /^(?:import|export|\}).* from "(.+?)"|import\("(.+?)"\)/gm,
      )
    ) {
      const name = stated ?? loaded;
      const target = name.startsWith(".") ? join(dirname(file), name).replaceAll("\\", "/") : name;
      if (!rule(ALLOWED).test(target)) faults.push(`${file} imports ${target}`);
      imports++;
    }
    const word = rule(FORBIDDEN)?.exec(text);
    if (word) faults.push(`${file} uses ${word[0]}`);
  }
  assert(imports > 300);
  assertEquals(faults, []);
});
