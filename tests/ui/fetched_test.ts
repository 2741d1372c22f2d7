import { assertEquals } from "@std/assert";
import { Fetched } from "../../ui/state/fetched.ts";

Deno.test("an answer that was on its way does not undo an anticipated change", async () => {
  const requests = [];
  const seen = [];
  const fetched = new Fetched(() => new Promise((resolve) => requests.push(resolve)));
  const first = fetched.refresh();
  fetched.anticipate(() => "changed");
  fetched.subscribe(() => seen.push(fetched.peek()));
  await Promise.resolve();
  requests[0]("old");
  requests[1]("stored");
  await first;
  assertEquals(seen, ["changed", "stored"]);
});
