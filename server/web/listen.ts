import { InputError } from "../../model/base/input_error.ts";
import { DEFAULT_PORT } from "../api/protocol.ts";
import { fileProblem } from "../system/files.ts";

/** Serves on 127.0.0.1: on the port asked for, or else on the default port or any free one. */
export function listen(
  handler: (request: Request) => Response | Promise<Response>,
  port: number | undefined,
): Deno.HttpServer<Deno.NetAddr> {
  // This variable would override the host below and expose the game to the network.
  Deno.env.delete("DENO_SERVE_ADDRESS");
  const serve = (port: number): Deno.HttpServer<Deno.NetAddr> => {
    let addr: Deno.NetAddr | undefined;
    const server = Deno.serve(
      { hostname: "127.0.0.1", port, onListen: (at) => addr = at },
      handler,
    );
    // Deno 1.41, which the offline build runs on, has no `addr` of its own.
    return Object.assign(server, server.addr ? {} : { addr });
  };
  try {
    return serve(port ?? DEFAULT_PORT);
  } catch (error) {
    if (port === undefined) return serve(0);
    const problem = error instanceof Deno.errors.AddrInUse
      ? "is already in use"
      : `can't be used (${fileProblem(error)})`;
    throw new InputError(`port ${port} ${problem}. Choose another, or leave out --port.`);
  }
}
