import type { MomentRule } from '../../../engine/mode.ts';
import { momentLabel } from '../../../engine/replay/chapter.ts';
import { seatOf } from './fighters.ts';
import type { ArenaEvent, ArenaWorld } from './world.ts';

/** The events that a replay's timeline marks. */
export const MOMENTS = {
  roundBegan: {
    kind: 'round',
    beginsLevel: true,
    label: ({ state }) => momentLabel('moment.round', { round: state.round }),
  },
  downed: {
    kind: 'knockout',
    label: (world, { entity }) => momentLabel('moment.knockout', { player: seatOf(world, entity) + 1 }),
  },
} satisfies Partial<Record<ArenaEvent, MomentRule<ArenaWorld>>>;
