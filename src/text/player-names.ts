import type { Catalogue } from './catalogue.ts';
import { currentCatalogue, t } from './messages.ts';

/** What someone online is called, or with no name, a guest's number, for each reader to put in their own language. */
export type PlayerName = string | number;

export const GUEST_NUMBERS = 100;

/** By number, since a HUD asks for every guest's name in every frame. */
const guestNames = new WeakMap<Catalogue, string[]>();

export function showPlayerName(name: PlayerName): string {
  if (typeof name === 'string') return name;
  const known = guestNames.get(currentCatalogue()) ?? [];
  guestNames.set(currentCatalogue(), known);
  known[name] ??= t('online-guest', { number: name });
  return known[name];
}
