export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The remainder that is never negative, for going round a list or a map. */
export function wrap(value: number, length: number): number {
  return ((value % length) + length) % length;
}

/** Rounds to a whole number, as the simulation requires. */
export function percentOf(value: number, percent: number): number {
  return ((value * percent + 50) / 100) | 0;
}

/** "1 mine" or "2 mines", for a noun whose plural ends in a plain s. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
