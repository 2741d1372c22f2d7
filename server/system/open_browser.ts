/** The command that opens a URL in the default browser, less the URL. */
function openerFor(os: string): string[] {
  if (os === "windows") return ["rundll32", "url.dll,FileProtocolHandler"];
  return [os === "darwin" ? "open" : "xdg-open"];
}

/** Some openers return only when the browser does, so one that is still running has worked. */
const PATIENCE_MS = 1500;

/** Opens a URL in the default browser, and says whether that seems to have worked. */
export async function openBrowser(url: string): Promise<boolean> {
  const [command, ...args] = openerFor(Deno.build.os);
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const child = new Deno.Command(command, {
      args: [...args, url],
      stdin: "null",
      stdout: "null",
      stderr: "null",
      detached: true,
    }).spawn();
    return await Promise.race([
      child.status.then((status) => status.success),
      new Promise<boolean>((resolve) => timer = setTimeout(resolve, PATIENCE_MS, true)),
    ]);
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}
