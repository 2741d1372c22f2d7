import { classic } from "./classic.ts";
import type { Mode } from "./mode.ts";

/** The rules under which published Snake solvers are compared. */
export const benchmark: Mode = {
  ...classic,
  rules: ({ speed }) => ({
    startLength: 1,
    growth: 1,
    apples: 1,
    applesExpire: false,
    tailIsFree: false,
    speed,
  }),
  table: () => undefined,
};
