/** The server answered, and said no. Any other failure means that it could not be reached. */
export class Refusal extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

/** Browsers let a request outlive its page only if it is under 64 KiB. */
const KEEPALIVE_LENGTH = 20_000;

/** Sends a request to the game's server, and returns the JSON that it answers with. */
export async function request<T>(method: string, path: string, data?: unknown): Promise<T> {
  const body = method === "GET" ? undefined : JSON.stringify(data ?? {});
  const response = await fetch(`/api/${path}`, {
    method,
    body,
    headers: { "content-type": "application/json" },
    keepalive: body !== undefined && body.length < KEEPALIVE_LENGTH,
  }).catch(unreachable);
  const answer = await response.json().catch(unreachable);
  if (!response.ok) throw new Refusal(answer.error, response.status);
  return answer;
}

/** Turns a failure to reach the server into an error that says so. */
export function unreachable(): never {
  throw new Error("Snake isn't running. Start it again.");
}
