import { KEYBOARD } from '../devices/bindings.ts';
import type { Seats } from '../devices/seats.ts';
import type { Model } from '../model.ts';

/** Stands for a pad that is not there, as after a reload. The next new pad takes its place. */
const AWAITED_PAD = 'Pad?';

export function mostPeople({ pads }: Model): number {
  return KEYBOARD.length + pads.length;
}

/** Who plays each of this screen's seats: the pads, and the halves of the keyboard for those who have none. */
export function controllersFor({ pads }: Model, count: number): Seats {
  if (count === 1) return [KEYBOARD[0]];
  const known = [...KEYBOARD.slice(0, Math.max(0, count - pads.length)), ...pads];
  return Array.from({ length: count }, (_, index) => known[index] ?? AWAITED_PAD);
}
