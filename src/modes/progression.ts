import type { OptionValues } from '../engine/mode.ts';
import { type AnimationRef, defineAnimation } from '../scene/animation-ref.ts';

/** What a player keeps from game to game. `flags` are the names of the ProfileFlags that are set. */
export interface Progression {
  journal(flags: readonly string[]): readonly JournalSection[];
  /** Undefined for rules whose options are all open from the start. */
  unlocks?(flags: readonly string[], rules: string): Unlocks | undefined;
}

export interface Unlocks {
  /** By option: the values that the player may choose, each with what it means. */
  readonly choices: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** Options that are set for the player. */
  readonly granted: OptionValues;
}

export interface JournalEntry {
  readonly title: string;
  readonly text: string;
  readonly picture: AnimationRef;
  /** How far down to move a tall picture, or `swatch` for a material, of which a square is shown. */
  readonly framing?: number | 'swatch';
  readonly isKnown: boolean;
}

export interface JournalSection {
  readonly title: string;
  readonly entries: readonly JournalEntry[];
}

export const UNMET: JournalEntry = {
  title: 'Unknown',
  text: 'You have not met this yet.',
  picture: defineAnimation('ui/relics', 'unknown'),
  isKnown: false,
};
