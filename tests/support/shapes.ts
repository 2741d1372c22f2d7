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
