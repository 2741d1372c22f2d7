import { pathToFileURL } from "node:url";
import { assert, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { ROOT, tempFile } from "../support/processes.ts";

async function deno(...args) {
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT })
    .output();
  assert(success, new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout);
}

const urlOf = (file) => pathToFileURL(join(ROOT, file)).href;

Deno.test("the example on the library's first page is typed correctly, and plays", async () => {
  const [, example] = /```ts\n(.*?) \* ```/s.exec(
    Deno.readTextFileSync(join(ROOT, "model/mod.ts")),
  );
  const code = example.replace(/^ \* ?/gm, "").replace("./mod.ts", urlOf("model/mod.ts"));
  assertMatch(
    await deno("run", "--check", "--config=deno.json", tempFile("example.ts", code)),
    /^([.Ssf]{8}\n){5}playing after 100 steps\n$/,
  );
});
