import { assertEquals } from "@std/assert";

/** A value without the fields that `shape` lacks, since a later release may add some. */
function cutTo(shape, value) {
  if (!(shape instanceof Object && value instanceof Object)) return value;
  if (Array.isArray(value)) return value.map((item, index) => cutTo(shape[index], item));
  return Object.fromEntries(Object.keys(shape).map((key) => [key, cutTo(shape[key], value[key])]));
}

/** Asserts that a value has all that a shape has. */
export function assertHolds(value, shape, what?) {
  assertEquals(cutTo(shape, value), shape, what);
}

/** What a sample of an old format must show as today: a draft is at version 2, and a day's result has no flag. */
export function asToday(expected) {
  return JSON.parse(JSON.stringify(expected, (key, value) => {
    if (key === "isOldGame") return undefined;
    return value?.version === 1 && "text" in value ? { ...value, version: 2 } : value;
  }));
}

/** The answer to a sample's path. Three of its documents are now among the games and the drafts. */
export async function answerTo(server, path) {
  const [, moved] = /^documents\/(resume|run|draft)$/.exec(path) ?? [];
  return moved ? await server.latest(moved) : (await server.call("GET", `/api/${path}`)).body;
}
