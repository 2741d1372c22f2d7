const HOSTS = "localhost,127.0.0.1,127.0.0.0/8,::1";

/** Whether a URL's host is this computer. */
export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

/** Keeps `fetch` from sending requests for this computer to a proxy. Call it before the first one. */
export function bypassProxy(): void {
  const others = Deno.env.get("NO_PROXY") ?? Deno.env.get("no_proxy");
  if (others?.endsWith(HOSTS)) return;
  for (const name of ["NO_PROXY", "no_proxy"]) {
    Deno.env.set(name, others ? `${others},${HOSTS}` : HOSTS);
  }
}
