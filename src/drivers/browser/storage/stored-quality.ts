import type { QualityMemory } from '../graphics/quality.ts';
import { withStorage } from './with-storage.ts';

const KEY = 'deepfuse:auto-quality';

/** What Auto learns is true of this device alone, so it is kept apart from the settings, which a backup carries. */
export const STORED_QUALITY: QualityMemory = {
  read: () => withStorage(() => JSON.parse(localStorage.getItem(KEY) ?? '')),
  write: (learnt) => withStorage(() => localStorage.setItem(KEY, JSON.stringify(learnt))),
};
