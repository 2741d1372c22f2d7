import * as v from "valibot";
import { found } from "./errors.ts";
import { checked, TOKEN } from "./schema.ts";

/** The parts of a path that its pattern names. */
export type Params = Readonly<Record<string, string>>;

/** What answers one method and path. It knows nothing of HTTP. */
export interface Handler<Stores, Body, Answer> {
  /** What its body must be, if it takes one. */
  readonly body: v.GenericSchema<Body, unknown> | undefined;
  answer(stores: Stores, params: Params, body: unknown): Promise<Answer>;
}

/** The answer to a write that has nothing to say. */
export type Done = Record<string, never>;

type Reply<Answer> = Answer extends void ? Done : Answer;

/** The handler of a route that takes no body. */
export function bodiless<Stores, Answer>(
  act: (stores: Stores, params: Params) => Answer | Promise<Answer>,
): Handler<Stores, never, Reply<Answer>> {
  return { body: undefined, answer: async (stores, params) => reply(await act(stores, params)) };
}

/** The handler of one that does. It acts only on a body that has passed. */
export function taking<Stores, In, Out, Answer>(
  schema: v.GenericSchema<In, Out>,
  act: (stores: Stores, body: Out, params: Params) => Answer | Promise<Answer>,
): Handler<Stores, In, Reply<Answer>> {
  return {
    body: schema,
    answer: async (stores, params, body) =>
      reply(await act(stores, checked(schema, body, "request"), params)),
  };
}

/** A part of a path that is an id, or else a `MissingError`. */
export function tokenIn(params: Params, name: string): string {
  return found(v.is(TOKEN, params[name]) ? params[name] : undefined, name);
}

function reply<Answer>(answer: Answer): Reply<Answer> {
  return (answer === undefined ? {} : answer) as Reply<Answer>;
}
