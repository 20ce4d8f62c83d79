import type { Content } from '../engine/content/content.ts';
import type { OptionValues } from '../engine/mode.ts';
import { type AnimationRef, defineAnimation } from '../scene/animation-ref.ts';
import { t } from '../text/messages.ts';

/** What a player keeps from game to game. `flags` are the names of the ProfileFlags that are set. */
export interface Progression {
  /** `content` is the mode's, which may be a pack's. */
  journal(flags: readonly string[], content: Content | undefined): readonly JournalSection[];
  /** Undefined for rules whose options are all open from the start. */
  unlocks?(flags: readonly string[], rules: string, content: Content | undefined): Unlocks | undefined;
}

export interface Unlocks {
  /** By option: the values that the player may choose, each with what it means. */
  readonly choices: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** Those of them that are left off the page while they have one value, and never say how many are earned. */
  readonly optional?: readonly string[];
  /** Options that are set for the player. */
  readonly granted: OptionValues;
}

export interface JournalEntry {
  readonly title: string;
  readonly text: string;
  readonly picture: AnimationRef;
  /** How far down to move a tall picture, or `swatch` for a material, of which a square is shown. */
  readonly framing?: number | 'swatch';
  /** Drawn at half its size, since it would cover its neighbours. */
  readonly isHalved?: boolean;
  readonly isKnown: boolean;
}

export interface JournalSection {
  readonly title: string;
  readonly entries: readonly JournalEntry[];
}

const UNKNOWN = defineAnimation('ui/relics', 'unknown');

export function unmetEntry(): JournalEntry {
  return { title: t('journal-unmet'), text: t('journal-unmet.text'), picture: UNKNOWN, isKnown: false };
}
