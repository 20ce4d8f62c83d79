import type { MomentRule } from '../../../engine/mode.ts';
import type { HeistEvent } from './events.ts';
import { DAMAGE_SOURCES, kindOfGuard } from './guards/kinds.ts';
import { type HeistWorld, isEscape } from './world.ts';

/** The events that a replay's timeline marks. */
export const MOMENTS = {
  floorBegan: {
    kind: 'floor',
    beginsLevel: true,
    label: (world, { detail }) => (isEscape(world) ? 'The escape' : `Floor ${detail}`),
  },
  spotted: {
    kind: 'seen',
    label: (world, { entity, detail }) => (detail ? `Seen: ${kindOfGuard(world, entity).title}` : undefined),
  },
  alarmRaised: { kind: 'alarm', label: () => 'Alarm' },
  hurt: { kind: 'hurt', label: (_, { detail }) => `Hurt: ${DAMAGE_SOURCES[detail].title}` },
  chestOpened: { kind: 'treasure', label: () => 'Treasure' },
  keyTaken: { kind: 'key', label: () => 'Took the key' },
  minerFreed: { kind: 'rescue', label: () => 'Freed the miner' },
  won: { kind: 'won', label: () => 'Escaped' },
  lost: { kind: 'lost', label: () => 'Caught' },
} satisfies Partial<Record<HeistEvent, MomentRule<HeistWorld>>>;
