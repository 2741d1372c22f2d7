/** The day on which a moment falls in the local time zone, as YYYY-MM-DD. */
export function localDay(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(
    0,
    10,
  );
}

/** Whether some text is a day that the calendar has, as YYYY-MM-DD. */
export function isDay(text: string): boolean {
  return new Date(`${text}T00:00Z`).toJSON()?.slice(0, 10) === text;
}

/** The day that is so many days after another, or before it. */
export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}
