/** The UTC day, as 2030-01-31, of a time in milliseconds since 1970. */
export function dayAt(dateMs: number): string {
  return new Date(dateMs).toISOString().slice(0, 'YYYY-MM-DD'.length);
}

/** A day such as 2030-01-31 as `31 Jan`, with the year if that is not the one of `today`. */
export function shortDay(day: string, today: string): string {
  const [, date, month, year] = new Date(day).toUTCString().split(' ');
  return year ? `${Number(date)} ${month}${today.startsWith(year) ? '' : ` ${year}`}` : day;
}

/** As `29 Dec 14:05` on the player's own clock, with the year if that is not the one of `today`. */
export function dayAndTimeAt(dateMs: number, today: string): string {
  const date = new Date(dateMs);
  const [, month, , year] = date.toDateString().split(' ');
  const time = date.toTimeString().slice(0, 'hh:mm'.length);
  return `${date.getDate()} ${month}${today.startsWith(year) ? '' : ` ${year}`} ${time}`;
}
