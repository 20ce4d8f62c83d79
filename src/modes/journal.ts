import { defineAnimation } from '../scene/animation-ref.ts';
import type { JournalEntry } from './mode-definition.ts';

export const UNMET: JournalEntry = {
  title: 'Unknown',
  text: 'You have not met this yet.',
  picture: defineAnimation('ui/relics', 'unknown'),
  isKnown: false,
};
