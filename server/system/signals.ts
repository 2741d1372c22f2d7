/** Closing a terminal sends SIGHUP. Windows has only the first of these. */
const ENDING_SIGNALS: readonly Deno.Signal[] = Deno.build.os === "windows"
  ? ["SIGINT"]
  : ["SIGINT", "SIGTERM", "SIGHUP"];

/** The user has stopped a command. */
export class Interrupted extends Error {
  override readonly name = "Interrupted";
}

/** Calls back, in place of ending the process, when that is asked for. Returns what stops listening. */
export function onEndingSignal(listener: () => void): () => void {
  for (const signal of ENDING_SIGNALS) Deno.addSignalListener(signal, listener);
  return () => ENDING_SIGNALS.forEach((signal) => Deno.removeSignalListener(signal, listener));
}
