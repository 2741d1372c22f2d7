// Preloaded into `snake`, this kills it just before its Nth write to disk: DIE_AT_WRITE is N.
let writesLeft = Number(Deno.env.get("DIE_AT_WRITE"));

const probe = await Deno.openKv(":memory:");
const atomic = Object.getPrototypeOf(probe.atomic());
probe.close();

for (
  const [owner, name] of [[Deno, "rename"], [Deno.FsFile.prototype, "write"], [atomic, "commit"]]
) {
  const write = owner[name];
  owner[name] = function (...args) {
    if (--writesLeft === 0) Deno.kill(Deno.pid, "SIGKILL");
    return write.apply(this, args);
  };
}
