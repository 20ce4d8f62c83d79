import type { MomentRule } from '../../../engine/mode.ts';
import type { MinefieldEvent } from './events.ts';
import type { MinefieldWorld } from './world.ts';

/** The events that a replay's timeline marks. */
export const MOMENTS = {
  // The mines are laid at the first dig.
  dug: {
    kind: 'start',
    beginsLevel: true,
    label: ({ state }) => (state.moves === 1 ? 'moment.first-dig' : undefined),
  },
  mineHit: { kind: 'mine', label: () => 'moment.mine' },
  undone: { kind: 'undo', label: () => 'moment.undo' },
  won: { kind: 'won', label: () => 'moment.cleared' },
} satisfies Partial<Record<MinefieldEvent, MomentRule<MinefieldWorld>>>;
