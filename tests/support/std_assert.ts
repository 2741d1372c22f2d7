// Stands in for `@std/assert` where JSR can't be reached, with the real package's behaviour.
import nodeAssert from "node:assert/strict";

export function assert(value, message?: string): asserts value {
  nodeAssert.ok(value, message ?? "Expected a truthy value.");
}

export function assertEquals(actual, expected, message?: string) {
  try {
    nodeAssert.deepEqual(actual, expected);
  } catch (error) {
    if (message) error.message = `${message}\n${error.message}`;
    throw error;
  }
}

export function assertNotEquals(actual, expected) {
  nodeAssert.notDeepEqual(actual, expected);
}

export function assertStringIncludes(actual, expected) {
  assert(actual.includes(expected), `Expected ${JSON.stringify(actual)} to contain "${expected}".`);
}

export function assertMatch(actual, pattern) {
  nodeAssert.match(actual, pattern);
}

export function assertThrows(action, errorClass?, text = "") {
  try {
    action();
  } catch (error) {
    return expected(error, errorClass, text);
  }
  nodeAssert.fail("Expected the function to throw.");
}

export async function assertRejects(action, errorClass?, text = "") {
  try {
    await action();
  } catch (error) {
    return expected(error, errorClass, text);
  }
  nodeAssert.fail("Expected the function to reject.");
}

function expected(error, errorClass, text) {
  if (errorClass && !(error instanceof errorClass)) throw error;
  assertStringIncludes(error.message, text);
  return error;
}
