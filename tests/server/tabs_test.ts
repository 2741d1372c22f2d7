import { assertEquals } from "@std/assert";
import { Tabs } from "../../server/web/tabs.ts";
import { sleep } from "../support/processes.ts";

/** Whether the server would end, once a tab that was hidden for so long has lost its socket. */
async function endsAfter(hiddenMs, saysGoodbye = false) {
  let hasEnded = false;
  const tabs = new Tabs(1, () => hasEnded = true);
  const socket = {};
  const { now } = Date;
  tabs.follow("tab", socket);
  socket.onmessage({ data: "hidden" });
  Date.now = () => now() + hiddenMs;
  socket.onclose();
  Date.now = now;
  if (saysGoodbye) tabs.report("tab", false);
  await sleep(20);
  tabs.report("tab", false);
  tabs.cancel();
  return hasEnded;
}

Deno.test("a tab that loses its socket has gone, unless it was hidden long enough to be unloaded", async () => {
  assertEquals([await endsAfter(1000), await endsAfter(600_000), await endsAfter(600_000, true)], [
    true,
    false,
    true,
  ]);
});
