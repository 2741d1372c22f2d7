/**
 * Whether a change made at one time is older than the change that it would replace. Pages and the
 * server share a clock. A stored time in the future means that the clock has been set back.
 */
export function isStale(at: number, storedAt: number | undefined): boolean {
  return storedAt !== undefined && at < storedAt && storedAt <= Date.now();
}
