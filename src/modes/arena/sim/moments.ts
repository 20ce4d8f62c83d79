import type { MomentRule } from '../../../engine/mode.ts';
import { seatOf } from './fighters.ts';
import type { ArenaEvent, ArenaWorld } from './world.ts';

/** The events that a replay's timeline marks. */
export const MOMENTS = {
  roundBegan: { kind: 'round', beginsLevel: true, label: ({ state }) => `Round ${state.round}` },
  downed: { kind: 'knockout', label: (world, { entity }) => `Player ${seatOf(world, entity) + 1} is down` },
} satisfies Partial<Record<ArenaEvent, MomentRule<ArenaWorld>>>;
