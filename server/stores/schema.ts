import * as v from "valibot";
import { InputError } from "../../model/base/input_error.ts";
import { cleanName, grouped, printable } from "../../model/base/text.ts";
import { isShallow } from "./shallow_json.ts";

// The parts of schemas. Each one's message follows the name of its field.

/** A JSON object whose fields have not been checked. */
export type StoredDocument = Readonly<Record<string, unknown>>;

const NO_OBJECT = "must be a JSON object";

/** Any text. */
export const TEXT = v.string("must be text");

/** A name, made fit to show. */
export const NAME = v.pipe(TEXT, v.transform(cleanName));

/** An id that a page has made up. */
export const TOKEN = v.pipe(
  TEXT,
  v.regex(/^[\w-]{1,64}$/, "must be 1 to 64 letters, digits and hyphens"),
);

/** A whole number from 0. */
export const AMOUNT = integer(0, Number.MAX_SAFE_INTEGER);

/** When a change was made, in milliseconds since 1970. It is now, unless it is given. */
export const CHANGED_AT = v.optional(AMOUNT, () => Date.now());

/** True or false. */
export const FLAG = v.boolean("must be true or false");

/** A date, in the one spelling that sorts by time. */
export const DATE = v.pipe(
  TEXT,
  v.transform((text) => new Date(text).toJSON() ?? ""),
  v.regex(/^\d{4}-/, "is not a date"),
);

/** Any JSON object that can be written out again. */
export const DOCUMENT = v.custom<StoredDocument>(
  (value) => isObject(value) && isShallow(value),
  NO_OBJECT,
);

/** One that has a version. */
export const VERSIONED = v.pipe(
  DOCUMENT,
  v.forward(
    v.check(
      ({ version }) => Number.isSafeInteger(version) && Number(version) > 0,
      "must be a whole number from 1",
    ),
    ["version"],
  ),
);

/** A whole number within bounds. */
export function integer(min: number, max: number): v.GenericSchema<number> {
  return v.custom<number>(
    (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
    `must be a whole number from ${min} to ${grouped(max)}`,
  );
}

/** One of some texts. */
export function oneOf<const T extends string>(choices: readonly T[]): v.GenericSchema<T> {
  return v.picklist(choices, `must be one of ${choices.join(", ")}`);
}

/** A list, of so many items if that is given. */
export function listOf<In, Out>(
  item: v.GenericSchema<In, Out>,
  min = 0,
  max = Infinity,
): v.GenericSchema<readonly In[], Out[]> {
  // The length comes first, so that a list past its limit is refused quickly.
  return v.pipe(
    v.custom<readonly In[]>(Array.isArray, "must be a list"),
    v.check(({ length }) => length >= min && length <= max, `must have ${min} to ${max} items`),
    v.transform((items) => [...items]),
    v.array(item),
  );
}

type ObjectOf<Entries extends v.ObjectEntries> = v.ObjectSchema<Entries, undefined>;

/** An object with some fields. Others are dropped. */
export function objectOf<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<v.InferInput<ObjectOf<Entries>>, v.InferOutput<ObjectOf<Entries>>> {
  // A field that is missing then gets its own message.
  const blanks = Object.fromEntries(Object.keys(entries).map((key) => [key, undefined]));
  return v.pipe(
    v.custom<v.InferInput<ObjectOf<Entries>>>(isObject, NO_OBJECT),
    v.transform((value) => ({ ...blanks, ...value })),
    v.object(entries),
  );
}

/** A value as its schema gives it, or an `InputError` that names `source` and the field. */
export function checked<Out>(
  schema: v.GenericSchema<unknown, Out>,
  value: unknown,
  source: string,
): Out {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], message }] = result.issues;
  const places = path.map(({ key }) => typeof key === "number" ? ` ${key + 1}` : `, "${key}"`);
  const field = typeof path.at(-1)?.key === "string" ? places.pop()!.slice(2) : "this";
  throw new InputError(printable(`${source}${places.join("")}: ${field} ${message}.`));
}

function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
