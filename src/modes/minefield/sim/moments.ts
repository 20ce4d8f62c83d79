import type { MomentRule } from '../../../engine/mode.ts';
import type { MinefieldEvent } from './events.ts';
import type { MinefieldWorld } from './world.ts';

/** The events that a replay's timeline marks. */
export const MOMENTS = {
  // The mines are laid at the first dig.
  dug: {
    kind: 'start',
    beginsLevel: true,
    label: ({ state }) => (state.moves === 1 ? 'First dig' : undefined),
  },
  mineHit: { kind: 'mine', label: () => 'Hit a mine' },
  undone: { kind: 'undo', label: () => 'Undo' },
  won: { kind: 'won', label: () => 'Cleared' },
} satisfies Partial<Record<MinefieldEvent, MomentRule<MinefieldWorld>>>;
