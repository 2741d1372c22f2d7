import {
  type AnswerOf,
  NOT_RUNNING,
  type RequestOf,
  type Route,
} from "../../server/api/protocol.ts";

/** The server answered, and said no. Any other failure means that it could not be reached. */
export class Refusal extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

/** A request as plain data, which can be stored and sent later. */
export interface ApiRequest<R extends Route = Route> {
  readonly route: R;
  readonly method: string;
  /** The path below `/api/`. */
  readonly path: string;
  readonly data?: unknown;
}

/** A route's parameters and body, which is no argument at all if it has neither. */
export type InputOf<R extends Route> = keyof RequestOf<R> extends never ? []
  : [input: RequestOf<R>];

/** Browsers let a request outlive its page only if it is under 64 KiB. */
const KEEPALIVE_LENGTH = 20_000;

/** The request for a route. */
export function requestTo<R extends Route>(route: R, ...[input]: InputOf<R>): ApiRequest<R> {
  const { params, body }: { params?: Record<string, string>; body?: unknown } = { ...input };
  const [method, pattern] = route.split(" /api/");
  const path = pattern.replace(/:(\w+)/g, (_, name) => encodeURIComponent(params![name]));
  return { route, method, path, data: body };
}

/** Sends a request to a path. */
export type Fetch = (path: string, init: RequestInit) => Promise<Response>;

/** The game's server, or what stands in for it. */
export class Api {
  readonly #fetch: Fetch;

  constructor(send: Fetch) {
    this.#fetch = send;
  }

  /** Calls a route, and returns its answer. */
  call<R extends Route>(route: R, ...input: InputOf<R>): Promise<AnswerOf<R>> {
    return this.send(requestTo(route, ...input));
  }

  /** Sends a request, and returns its answer. */
  async send<R extends Route>({ method, path, data }: ApiRequest<R>): Promise<AnswerOf<R>> {
    const body = method === "GET" ? undefined : JSON.stringify(data ?? {});
    const response = await this.#fetch(`/api/${path}`, {
      method,
      body,
      headers: { "content-type": "application/json" },
      keepalive: body !== undefined && body.length < KEEPALIVE_LENGTH,
    }).catch(unreachable);
    const answer = await response.json().catch(unreachable);
    if (!response.ok) throw new Refusal(answer.error, response.status);
    return answer;
  }
}

function unreachable(): never {
  throw new Error(NOT_RUNNING);
}
