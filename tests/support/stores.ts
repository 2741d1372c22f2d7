// Runs a test of the stores in each place that they are kept.
import "npm:fake-indexeddb@6.2.9/auto";
import { assertEquals } from "@std/assert";
import { openInPageApp } from "../../server/in_page/app.ts";
import { serve } from "./processes.ts";

const PLACES = {
  "Deno KV": serve,
  IndexedDB: () => inPage(new IDBFactory()),
  memory: () => inPage(undefined),
};

/** A test that is given empty stores with a `call` for their routes, and a way to open others like them. */
export function storesTest(name, fn) {
  for (const [place, open] of Object.entries(PLACES)) {
    Deno.test(`${name}, in ${place}`, async () => {
      await using opened = new AsyncDisposableStack();
      const another = async () => opened.use(await open());
      await fn(await another(), another);
    });
  }
}

/** The stores of a one-file page, in a browser with this IndexedDB or with none. */
export async function inPage(indexedDB) {
  globalThis.indexedDB = indexedDB;
  const app = await openInPageApp("");
  assertEquals(app.boot.isTemporary, !indexedDB);
  const call = async (method, path, data?) => {
    const body = typeof data === "string" ? data : JSON.stringify(data);
    const response = await app.fetch(path, { method, body });
    return { status: response.status, body: await response.json() };
  };
  return { call, [Symbol.dispose]() {} };
}

/** Every listed score, with its table's title. */
export async function listedScores(server) {
  const { body: tables } = await server.call("GET", "/api/scores");
  return tables.flatMap(({ title, rows }) => rows.map((row) => ({ table: title, ...row })));
}

/** Merges all that some stores hold into others, as an export and an import do. Gives the import's message. */
export async function copyData(from, to) {
  const { body: data } = await from.call("GET", "/api/data");
  const { status, body } = await to.call("POST", "/api/data", data);
  assertEquals(status, 200, body.error);
  return body.message;
}
