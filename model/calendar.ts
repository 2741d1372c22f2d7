/** The day on which a moment falls in the local time zone, as YYYY-MM-DD. */
export function localDay(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(
    0,
    10,
  );
}
