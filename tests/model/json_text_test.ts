import { assertMatch, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../model/base/input_error.ts";
import { parseLevel } from "../../model/levels/text/reader.ts";
import { parseReplay } from "../../model/replays/reader.ts";
import { forAll } from "../support/games.ts";

const problemOf = (text) => assertThrows(() => parseReplay(text, "f"), InputError).message;

Deno.test("parseJson gives the place of a fault, and blames cutting short only for that", () => {
  assertMatch(problemOf('{\n  "a": 1,\n  "b": tru,\n  "c": 2\n}'), /at line 3, column 8: "tru,"/);
  assertMatch(problemOf('{"a": [1, 2,]}'), /at line 1, column 13/);
  assertMatch(problemOf("{'a': 1}"), /at line 1, column 2/);
  assertMatch(problemOf(" \n"), /is empty/);
});

Deno.test("parseJson says of every part of a JSON object that it was cut short", async () => {
  await forAll([fc.dictionary(fc.string(), fc.jsonValue()), fc.nat()], (value, pick) => {
    const text = JSON.stringify(value);
    assertMatch(problemOf(text.slice(0, 1 + pick % (text.length - 1))), /cut short/);
    assertMatch(problemOf(`${text}\n  }`), /at line 2, column 3/);
  }, 1000);
});

Deno.test("a Battlesnake request or log is named as that, given as a replay or as a level", () => {
  const request = JSON.stringify({ game: { id: "1" }, turn: 0, board: {}, you: {} });
  const log = `${JSON.stringify({ id: "1", ruleset: { name: "standard" } })}\n${request}\n`;
  assertMatch(problemOf(request), /a Battlesnake request/);
  assertMatch(problemOf(log), /line 2, column 1.*a Battlesnake log/);
  assertThrows(() => parseLevel(log, "f"), InputError, "a Battlesnake log");
});
