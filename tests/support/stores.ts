// Runs a test of the stores in each place that they are kept.
import "npm:fake-indexeddb@6.2.9/auto";
import { assertEquals } from "@std/assert";
import { openInPageApp } from "../../server/in_page/app.ts";
import { serve } from "./processes.ts";

/** A test that is given a running server. */
export function executableTest(name, fn) {
  Deno.test(name, async () => {
    await using server = await serve();
    await fn(server);
  });
}

/** The same, and again on the page's own stores, which have only the server's `call`. */
export function storesTest(name, fn) {
  executableTest(name, fn);
  for (const place of ["IndexedDB", "memory"]) {
    Deno.test(`${name}, in ${place}`, async () => {
      globalThis.indexedDB = place === "memory" ? undefined : new IDBFactory();
      await fn(await inPage());
    });
  }
}

/** The stores of a one-file page. */
export async function inPage() {
  const app = await openInPageApp("");
  assertEquals(app.boot.isTemporary, !globalThis.indexedDB);
  const call = async (method, path, data?) => {
    const response = await app.fetch(path, { method, body: JSON.stringify(data) });
    return { status: response.status, body: await response.json() };
  };
  return { call };
}
