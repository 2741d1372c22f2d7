/**
 * What things cost, in units of about one snake's move. A position counts them as stages use it, so that
 * checking a replay has a bound that is the same on every computer, and no stage keeps count itself.
 */
export const EFFORT = {
  /** Asking about a cell. */
  look: 0.3,
  /** Each thing in a list that is handed out, or that any step may go through. */
  listed: 0.2,
  /** Putting a piece or an apple on the board, changing it, or taking it off. */
  change: 3,
  /** Calling a twist. */
  hook: 0.5,
  /** Each cell of a pass over the whole board. */
  scanned: 1 / 16,
  /** Each cell of a board that is laid out. */
  laidOut: 1 / 8,
} as const;
