/** The milliseconds for which a button is held before it repeats. */
export const DELAY_MS = 400;

/** Those between one repeat and the next. */
export const REPEAT_MS = 110;
