import { formatDay, formatTimeOfDay } from '../text/format.ts';
/** The UTC day, as 2030-01-31, of a time in milliseconds since 1970. */
export function dayAt(dateMs: number): string {
  return new Date(dateMs).toISOString().slice(0, 'YYYY-MM-DD'.length);
}

/** A day such as 2030-01-31 as `31 Jan`, with the year if that is not the one of `today`. */
export function shortDay(day: string, today: string): string {
  // Noon on the player's own clock is that day in every time zone.
  const noon = Date.parse(`${day}T12:00`);
  return Number.isNaN(noon) ? day : formatDay(noon, !today.startsWith(day.slice(0, 4)));
}

/** As `29 Dec 14:05` on the player's own clock, with the year if that is not the one of `today`. */
export function dayAndTimeAt(dateMs: number, today: string): string {
  const hasYear = !today.startsWith(String(new Date(dateMs).getFullYear()));
  return `${formatDay(dateMs, hasYear)} ${formatTimeOfDay(dateMs)}`;
}
