import type { Twist } from "./twist.ts";

/** Only what is near a head or an apple is lit. That is all in the painting: the game is the same. */
export const dark: Twist = { name: "dark", stream: 7 };
