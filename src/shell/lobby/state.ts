import type { OptionValues } from '../../engine/mode.ts';
import type { Setup } from '../../engine/setup.ts';
import type { Seats } from '../devices/seats.ts';

/** A mode and one of its rules tables. */
export type Variant = Pick<Setup, 'mode' | 'rules'>;

/** The part of the model that the start page sets. */
export interface LobbyState {
  readonly variant: Variant;
  /** By mode: the rules that were chosen when the player left it for another. */
  readonly lastRules: Readonly<Partial<Record<string, string>>>;
  readonly typedSeed: string;
  /** By `mode/rules`. */
  readonly options: Readonly<Record<string, OptionValues>>;
  readonly seats: Seats;
}
