// Lets a second launch find the game that is already being served from the same data folder.
import { join } from "@std/path";
import type { Launch } from "../api/protocol.ts";
import { checked, integer, objectOf, TEXT } from "../stores/schema.ts";
import { writeWhole } from "../system/files.ts";

const FILE = "server.json";
const FORMAT = "snake-server";
const VERSION = 1;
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

/** The origin of the server that is running on a data folder, if one is. */
export async function runningOrigin(dir: string): Promise<string | undefined> {
  const record = await readRecord(dir);
  if (!record) return undefined;
  const origin = `http://127.0.0.1:${record.port}`;
  // The record may be left over from a crash, and the port someone else's by now.
  return (await ask(`${origin}/api/ping`))?.instance === record.instance ? origin : undefined;
}

/** Gives a launch to the running server and returns the URL to open; undefined if there is none. */
export async function handOver(dir: string, launch: Launch): Promise<string | undefined> {
  const origin = await runningOrigin(dir);
  if (!origin) return undefined;
  const headers = { "content-type": "application/json" };
  const body = JSON.stringify(launch);
  const path = String(
    (await ask(`${origin}/api/launches`, { method: "POST", headers, body }))?.path,
  );
  return /^\/(\?launch=\w+)?$/.test(path) ? origin + path : undefined;
}

async function ask(url: string, init?: RequestInit): Promise<Record<string, unknown> | undefined> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    return await (await fetch(url, { ...init, signal, redirect: "error" })).json();
  } catch {
    return undefined;
  }
}

async function readRecord(dir: string): Promise<{ port: number; instance: string } | undefined> {
  try {
    const record = JSON.parse(await Deno.readTextFile(join(dir, FILE)));
    return checked(objectOf({ port: integer(1, 65535), instance: TEXT }), record, FILE);
  } catch {
    return undefined;
  }
}
