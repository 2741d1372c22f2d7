import { assert, assertEquals } from "@std/assert";
import { dirname, join } from "@std/path";
import { ROOT } from "./support/processes.ts";

/** The layers of the page, lowest first. A folder imports only from the rows above its own. */
const LAYERS = [
  ["play", "draw", "input", "remote"],
  ["modes"],
  ["state"],
  ["components"],
  ["commands"],
  ["services"],
  ["screens"],
  ["page"],
];

/** The subjects of the model, lowest first. */
const SUBJECTS = [
  "base",
  "game",
  "rules",
  "levels",
  "matches",
  "replays",
  "scores",
  "players",
  "mod.ts",
]
  .map((name) => new RegExp(`^${name}(/|$)`));

/** What each place may import. The first key that a file's path starts with applies. */
const ALLOWED = {
  "model/": /^model\//,
  "levels/": /^(model|levels)\//,
  "ui/play/": /^((model|ui)\/|server\/api\/protocol)/,
  "ui/draw/": /^(model|ui)\//,
  "ui/input/": /^(model|ui)\//,
  "ui/remote/": /^((model|ui)\/|server\/api\/protocol)/,
  "ui/state/": /^((model|levels|ui|server\/(api|stores))\/|@preact\/signals$)/,
  "ui/components/": /^(model\/|levels\/|ui\/(?!state|remote)|server\/stores\/|@?preact)/,
  "ui/modes/": /^(model|levels|ui|server\/(api|stores))\//,
  "ui/page/standalone.tsx": /^(model\/|ui\/|server\/(api|in_page)\/|preact)/,
  "ui/": /^(model\/|levels\/|ui\/|server\/(api|stores)\/|@?preact)/,
  "server/version.ts": /^deno\.json$/,
  "server/stores/": /^((model|levels|server\/stores)\/|valibot|@noble)/,
  "server/api/":
    /^((model|levels|server\/(api|stores))\/|server\/old_formats\/upgrade|valibot|hono)/,
  "server/in_page/":
    /^((model|server\/(api|stores|in_page))\/|server\/old_formats\/upgrade|hono|idb|@noble)/,
  "server/cli/": /^((model|levels|server)\/(?!cli\/std_cli)|@std\/(cli|path)$|get-east)/,
  "server/":
    /^((model|levels|server)\/(?!cli\/std_cli)|hono|valibot|fflate|write-excel|@noble|@std\/(cli|path)$)/,
  "main.ts": /^(server\/|ui\/page\/page)/,
};

/** What each place may not mention. A variable at the top level of a module is state. */
const FORBIDDEN = {
  "model/":
    /\b(Deno|console|document|globalThis|performance)\.|Math\.random|Date\.now|new Date\(\)|setTimeout|fetch\(/,
  "server/stores/": /\bDeno\./,
  "server/api/": /\bDeno\./,
  "server/in_page/": /\bDeno\./,
  "ui/": /\bDeno\.|^(export )?let |^(export )?const \w+ = (new (Weak)?(Map|Set)|signal)\b/m,
};

function sources(folder) {
  return [...Deno.readDirSync(join(ROOT, folder))].flatMap(({ name, isDirectory }) =>
    isDirectory ? sources(`${folder}/${name}`) : /\.tsx?$/.test(name) ? [`${folder}/${name}`] : []
  );
}

const FILES = ["main.ts", ...["model", "levels", "ui", "server"].flatMap(sources)];

const codeOf = (file) => Deno.readTextFileSync(join(ROOT, file)).replace(/\/\*\*.*?\*\//gs, "");

/** Every import, of types too, as the file and what it imports. */
const IMPORTS = FILES.flatMap((file) =>
  [...codeOf(file).matchAll(/^(?:import|export|\}).* from "(.+?)"|import\("(.+?)"\)/gm)]
    .map(([, stated, loaded]) => stated ?? loaded)
    .map((name) => [
      file,
      name.startsWith(".") ? join(dirname(file), name).replaceAll("\\", "/") : name,
    ])
);

/** The two entries of one folder that an import leads between. Each is a file or a whole folder. */
function siblings([from, to]) {
  const [a, b] = [from.split("/"), to.split("/")];
  const depth = a.findIndex((name, i) => name !== b[i]);
  return [a, b].map((parts) => parts.slice(0, depth + 1).join("/"));
}

/** The edges that are left once every dead end has been cut away: none, unless there is a cycle. */
function cycleIn(edges) {
  for (let before = -1; before !== edges.length;) {
    const [froms, tos] = [0, 1].map((end) => new Set(edges.map((edge) => edge[end])));
    before = edges.length;
    edges = edges.filter(([from, to]) => tos.has(from) && froms.has(to));
  }
  return [...new Set(edges.map((edge) => edge.join(" → ")))];
}

Deno.test("each folder imports and uses only what the architecture allows", () => {
  const ruleFor = (file, rules) =>
    Object.entries(rules).find(([place]) => file.startsWith(place))?.[1];
  assert(IMPORTS.length > 300);
  assertEquals(IMPORTS.filter(([file, target]) => !ruleFor(file, ALLOWED).test(target)), []);
  assertEquals(FILES.filter((file) => ruleFor(file, FORBIDDEN)?.test(codeOf(file))), []);
});

Deno.test("each layer of the page imports only lower ones, and no screen imports another", () => {
  const layerOf = (entry) => LAYERS.findIndex((names) => names.includes(entry.slice("ui/".length)));
  const faults = IMPORTS.map(siblings).filter(([from, to]) =>
    /^ui\/[^/]+$/.test(from) && !(layerOf(to) >= 0 && layerOf(to) < layerOf(from)) ||
    /^ui\/screens\/[^/]+$/.test(from)
  );
  assertEquals(faults, []);
});

Deno.test("each file of the model has a subject, and imports no later one", () => {
  const subjectOf = (file) =>
    SUBJECTS.findIndex((paths) => paths.test(file.slice("model/".length)));
  const inModel = ([file]) => file.startsWith("model/");
  assertEquals(FILES.filter((file) => inModel([file]) && subjectOf(file) < 0), []);
  assertEquals(IMPORTS.filter(inModel).filter(([from, to]) => subjectOf(to) > subjectOf(from)), []);
});

Deno.test("no files import each other in a cycle, nor do folders outside the model", () => {
  assertEquals(cycleIn(IMPORTS), []);
  assertEquals(cycleIn(IMPORTS.filter(([file]) => !file.startsWith("model/")).map(siblings)), []);
  const between = [["a/x/1.ts", "a/y/1.ts"], ["a/y/2.ts", "a/z.ts"], ["a/z.ts", "a/x/2.ts"]]
    .map(siblings);
  assertEquals([cycleIn(between).length, cycleIn(between.slice(1))], [3, []]);
});
