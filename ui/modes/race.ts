import type { Split } from "../../model/replays/ghost.ts";

/** How a race stands, as in "1.2 s ahead". */
export function describeLead({ leadMs }: Split): string {
  if (leadMs === undefined) return "Past the ghost";
  if (leadMs === 0) return "Neck and neck";
  return `${(Math.abs(leadMs) / 1000).toFixed(1)} s ${leadMs > 0 ? "ahead" : "behind"}`;
}
