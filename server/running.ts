// Lets a second launch find the game that is already being served from the same data folder.
import { join } from "@std/path";
import { Fields } from "../model/json.ts";
import type { Launch } from "../ui/protocol.ts";
import { writeWhole } from "./files.ts";

const FILE = "server.json", FORMAT = "snake-server", VERSION = 1;
const PATIENCE_MS = 3000;

/** Records where this server listens. Failing to do so only costs a second server later. */
export async function announce(dir: string, port: number, instance: string): Promise<void> {
  const record = { format: FORMAT, version: VERSION, port, instance };
  await writeWhole(join(dir, FILE), JSON.stringify(record)).catch(() => {});
}

/** Removes the record, if it is still this server's. */
export async function withdraw(dir: string, instance: string): Promise<void> {
  if ((await readRecord(dir))?.instance !== instance) return;
  await Deno.remove(join(dir, FILE)).catch(() => {});
}

/** Gives a launch to the running server and returns the URL to open; undefined if there is none. */
export async function handOver(dir: string, launch: Launch): Promise<string | undefined> {
  const record = await readRecord(dir);
  if (!record) return undefined;
  const origin = `http://127.0.0.1:${record.port}`;
  const options = { signal: AbortSignal.timeout(PATIENCE_MS), redirect: "error" } as const;
  try {
    // The record may be left over from a crash, and the port someone else's by now.
    const ping = await (await fetch(`${origin}/api/ping`, options)).json();
    if (ping.instance !== record.instance) return undefined;
    const reply = await fetch(`${origin}/api/launches`, {
      ...options,
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(launch),
    });
    const { path } = await reply.json();
    return /^\/(\?launch=\w+)?$/.test(path) ? origin + path : undefined;
  } catch {
    return undefined;
  }
}

async function readRecord(dir: string): Promise<{ port: number; instance: string } | undefined> {
  try {
    const fields = new Fields(JSON.parse(await Deno.readTextFile(join(dir, FILE))), FILE);
    return { port: fields.integer("port", 1, 65535), instance: fields.text("instance") };
  } catch {
    return undefined;
  }
}
